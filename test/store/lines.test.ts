// Why, by line, against the referee's recursion.

import { describe, expect, test } from 'vitest';
import { review } from '../../src/store/game/game';
import { pressRing } from '../../src/store/navigation';
import { land, reset } from '../../src/store/playback';
import { selectMade } from '../../src/store/selectors';
import { chooseByLine, retrace, selectLine, stepOn } from '../../src/store/watch/lines';
import { chooseTab, seek } from '../../src/store/watch/watch';
import { finishCall, movesLeftIn, selectStack } from '../../src/ui/why/stack';
import { actions } from '../../src/ui/watch/actions';
import { everyPosition, flip, recurse, runLines, search, upTo } from '../referee';
import { arrive, now, position } from './driver';

const nameOf = (call) => call && `${call.procedure}(${call.rings})`;
const namesIn = (state) => selectStack(state).map(({ call }) => nameOf(call));

function why(query, rings = '') {
  arrive(`${query}&tab=why`);
  return Array.from(rings, Number).reduce((state, ring) => land(pressRing(state, ring)), now());
}
const byLine = (query, rings) => chooseByLine(why(query, rings), true);

function seen(state) {
  const { is, call, caller } = selectLine(state) ?? {};
  return {
    is,
    call: nameOf(call),
    caller: nameOf(caller),
    stack: namesIn(state),
    at: position(state),
  };
}

/** What is seen before each press of Step, and at the end. Back must go through just the same. */
function stepThrough(first) {
  let state = first;
  const forward = [seen(state)];
  while (!actions.stepForward.idle(state)) forward.push(seen((state = stepOn(state))));
  const back = [seen(state)];
  while (back.length < forward.length) back.push(seen((state = retrace(state))));
  expect(back.reverse()).toEqual(forward);
  return forward;
}

/** The referee's lines, each with the position that it leaves. */
function linesFrom(start, ...calls) {
  let at = start;
  return calls
    .flatMap(([procedure, rings]) => (rings > 0 ? [...runLines(procedure, rings)] : []))
    .map(({ is, call, caller, stack, ring }) => ({
      is,
      call,
      caller,
      stack,
      at: (at = ring ? flip(at, ring) : at),
    }));
}

function wholeSolve(procedure, rings) {
  const start = (procedure === 'fill' ? '0' : '1').repeat(rings);
  const [{ stack }, ...rest] = linesFrom(start, [procedure, rings]);
  return { query: `?start=${start}`, lines: [{ is: 'start', stack, at: start }, ...rest] };
}

describe.each(['clean', 'fill'])('%s', (procedure) => {
  test.each(upTo(9))('(%i): a press is one call, one move or one return', (rings) => {
    const { query, lines } = wholeSolve(procedure, rings);
    expect(stepThrough(byLine(query))).toEqual(lines);
  });

  test.each(upTo(7))('(%i) in paired counting: a pair is one line', (rings) => {
    const { query, lines } = wholeSolve(procedure, rings);
    const paired = lines.filter(({ is }, at) => is !== 'move' || lines[at + 1].is !== 'move');
    expect(stepThrough(byLine(`${query}&count=paired`))).toEqual(paired);
  });
});

/** All positions lie on one line, which these calls walk from end to end. */
function wayBetween(start, goal) {
  const rings = start.length;
  const off = '0'.repeat(rings);
  const away = search(off);
  const lines =
    away.get(goal) > away.get(start)
      ? [{ at: off }, ...linesFrom(off, ['fill', rings], ['clean', rings - 1])]
      : [
          { at: flip(off, rings) },
          ...linesFrom(flip(off, rings), ['fill', rings - 1], ['clean', rings]),
        ];
  const firstMove = lines.findLastIndex(({ at }) => at === start) + 1;
  return lines.slice(firstMove, lines.findLastIndex(({ at }) => at === goal) + 1);
}

test.each(everyPosition(5))('from %s to any goal, the lines are the recursion’s own', (start) => {
  for (const goal of everyPosition(5).filter((it) => it !== start)) {
    const lines = stepThrough(byLine(`?start=${start}&goal=${goal}`));
    const way = wayBetween(start, goal);
    const movesIn = (list) => list.filter(({ is }) => is === 'move');
    const made = (list) => movesIn(list).map(({ at, stack }) => [at, stack.at(-1)]);
    expect(made(lines)).toEqual(made(way));
    // Outer calls that do nothing before the goal are left out.
    movesIn(lines).forEach(({ stack }, at) =>
      expect(stack).toEqual(movesIn(way)[at].stack.slice(-stack.length)),
    );

    lines.slice(1).forEach((line, index) => {
      const { stack, at } = lines[index];
      const expected = {
        call: { stack: [...stack, line.call], caller: stack.at(-1), at },
        return: { stack: stack.slice(0, -1), call: stack.at(-1), caller: stack.at(-2), at },
        move: { stack },
        goal: { stack: [], at: goal },
      };
      expect(line).toMatchObject(expected[line.is]);
    });

    // After the last move, only the calls that really end there return.
    const ending = (list) => list.slice(list.findLastIndex(({ is }) => is === 'move') + 1);
    const open = movesIn(lines).at(-1).stack.length;
    const returns = ending(way)
      .filter(({ is }) => is === 'return')
      .slice(0, open)
      .map(({ call }) => call);
    expect(ending(lines).map(({ is, call }) => call ?? is)).toEqual(
      returns.length < open ? [...returns, 'goal'] : returns,
    );
    expect(lines.at(-1).stack).toEqual([]);
  }
});

test('after a wrong move it goes on from just before the next, and Back takes the wrong move back', () => {
  const strayed = byLine('?rings=4', '1');
  const [first, ...rest] = stepThrough(strayed);
  expect([first.at, first.stack.at(-1)]).toEqual(['1110', 'fill(1)']);
  expect(rest.filter(({ is }) => is === 'move').map(({ at }) => at)).toEqual(
    wayBetween('1110', '0000')
      .filter(({ is }) => is === 'move')
      .map(({ at }) => at),
  );
  let state = strayed;
  while (!actions.stepBack.idle(state)) state = retrace(state);
  expect(seen(state)).toEqual(wholeSolve('clean', 4).lines[0]);
});

test('in a Review’s detour a line is the next move', () => {
  arrive('?rings=3&mode=try');
  const won = [1, 1, 1, 3, 1, 2, 1].reduce((state, ring) => pressRing(state, ring), now());
  const lines = stepThrough(chooseByLine(chooseTab(reset(review(won)), 'why'), true));
  expect(lines.slice(0, 2)).toEqual([
    { stack: [], at: '111' },
    { stack: [], at: '110' },
  ]);
  expect(lines.slice(2)).toEqual(wholeSolve('clean', 3).lines);
});

test('by move, a step is a move; after a seek, by line goes on from just before the next move', () => {
  expect(position(stepOn(why('?rings=4')))).toBe('1101');
  const sought = seek(stepOn(byLine('?rings=9')), 84);
  expect(namesIn(sought)).toEqual([...recurse('clean', 9)][84].stack);
  expect(selectMade(stepOn(sought))).toBe(85);
});

describe('a call on the stack', () => {
  test.each(['', '11', '1111'])(
    'is finished at its own end, after the wrong moves “%s”',
    (wrong) => {
      const state = why('?rings=5', `${wrong}1`);
      expect(namesIn(state)).toEqual(['clean(5)', 'clean(3)']);
      expect(
        selectStack(state).map((call) => [
          movesLeftIn(state, call),
          position(finishCall(state, call)),
        ]),
      ).toEqual([
        [20, '00000'],
        [4, '11000'],
      ]);
    },
  );

  test.each(['single', 'paired'])(
    'counts a move that is under way among those left: %s',
    (counting) => {
      let state = why(`?rings=5&count=${counting}`);
      const left = (it) => selectStack(it).map((call) => movesLeftIn(it, call));
      for (let toGo = search('00000', counting).get('11111'); toGo > 0; toGo--) {
        const moving = stepOn(state);
        expect([left(state)[0], left(moving)]).toEqual([toGo, left(state)]);
        expect(left(moving)).not.toContain(0);
        state = land(moving);
      }
    },
  );
});
