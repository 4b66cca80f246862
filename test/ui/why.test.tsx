// @vitest-environment jsdom
import { act as flush, fireEvent, screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectMade } from '../../src/store/selectors';
import { dispatch } from '../../src/store/store';
import { chooseTab, seek, setPredicting } from '../../src/store/watch';
import { digits, flip, isUp, recurse, search, upTo } from '../referee';
import { arrive, now } from '../store/driver';
import { drawn, openPage } from './page';

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const texts = (elements) => elements.map(({ textContent }) => textContent.trim());
const chain = () => document.querySelector('[aria-label="Why this move"]');
const tree = () => document.querySelector('[aria-label^="The calls along"]');
const marked = () => all('[data-procedure] [aria-current]');
const chosen = () => screen.getByTestId('chosen-call').textContent.trim();
const control = (name) =>
  all('[role=tabpanel] button').find((it) => (it.ariaLabel ?? it.textContent) === name);

/** The shortest way, each move with the stack that the independent recursion gives it. */
function wayBetween(start, goal) {
  const rings = start.length;
  const ranks = search('0'.repeat(rings));
  const outward = ranks.get(goal) > ranks.get(start);
  const [fill, clean] = outward ? [rings, rings - 1] : [rings - 1, rings];
  let position = (outward ? '0' : '1').padEnd(rings, '0');
  const line = [...recurse('fill', fill), ...recurse('clean', clean)].map((move) => {
    const before = position;
    position = flip(position, move.ring);
    return { ...move, before };
  });
  const at = line.findIndex(({ before }) => before === start);
  return line.slice(at, at + Math.abs(ranks.get(goal) - ranks.get(start)));
}

const puzzles = fc
  .integer({ min: 2, max: 5 })
  .chain((rings) => {
    const position = fc.nat(2 ** rings - 1).map((value) => digits(rings, value));
    const end = fc.constantFrom('0'.repeat(rings), '1'.repeat(rings));
    return fc.tuple(fc.oneof(position, end), fc.oneof(position, end));
  })
  .filter(([start, goal]) => start !== goal);

async function openWhy() {
  await openPage('?tab=why');
  await screen.findByRole('list', { name: 'Why this move' });
}

function show([start, goal], predicting, count = 'single') {
  flush(() => {
    arrive(`?start=${start}&goal=${goal}&tab=why&count=${count}`);
    dispatch(setPredicting, predicting);
  });
}

test('at every move one line is marked, in the chain’s last call, and no reason is said twice', async () => {
  await openWhy();
  const property = fc.property(puzzles, (puzzle) => {
    show(puzzle, false);
    wayBetween(...puzzle).forEach(({ direction, stack }, made) => {
      flush(() => dispatch(seek, made));
      const calls = texts(all('code', chain())).filter(Boolean);
      expect(calls).toEqual(stack.slice(-calls.length));
      const [procedure, n] = calls.at(-1).split(/[()]/);
      expect(marked().map((line) => line.parentNode.dataset.procedure)).toEqual([procedure]);
      expect(marked()[0]).toHaveTextContent(Number(n) > 2 ? `n ${direction}` : `n=${n}:`);
      const reasons = texts(all('span', chain()));
      expect(new Set(reasons).size).toBe(reasons.length);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 20, examples: [[['1111', '0101']], [['1010', '0000']]] });
});

test.each([
  ['start=101101100&step=98', /^Take all 9 off → first /],
  ['start=1111&goal=0101&step=2', /^Reach 0101 → Partly take all 4 off → now take ring 4 off$/],
])('the reasons at %s', async (link, reasons) => {
  await openPage(`?tab=why&${link}`);
  await screen.findByRole('list', { name: 'Why this move' });
  expect(texts(all('span', chain())).join(' → ')).toMatch(reasons);
});

test('with Predict on, Why speaks only of calls that have begun and moves that are made', async () => {
  await openWhy();
  const property = fc.property(puzzles, (puzzle) => {
    show(puzzle, true);
    const way = wayBetween(...puzzle);
    way.forEach((next, made) => {
      flush(() => dispatch((state) => ({ ...seek(state, made), predicting: true })));
      const past = way.slice(0, made);
      expect(marked()).toEqual([]);
      expect(chain()).not.toHaveTextContent(/can move|goal/);
      expect(chain()).not.toHaveTextContent(`ring ${next.ring} ${next.direction}`);
      expect(texts(all('[class*=moves] i', tree())).map(Number)).toEqual(
        past.map(({ ring }) => ring),
      );

      // A call of two rings that is half done would name its other move.
      const halfDone =
        /\(2\)/.test(next.stack.at(-1)) && next.ring === (next.direction === 'on' ? 2 : 1);
      const begun = new Set(
        past.flatMap(({ stack }) => stack.map((_, at) => `${stack.slice(0, at + 1)}`)),
      );
      if (halfDone) begun.delete(`${next.stack}`);
      const names = [...begun].map((stack) => stack.split(',').at(-1));
      const labels = texts(all('b', tree().firstChild));
      // The root is there from the start.
      for (const label of labels.slice(1)) {
        expect(names).toContain(label);
        names.splice(names.indexOf(label), 1);
      }
      if (halfDone) expect(chain()).not.toHaveTextContent(next.stack.at(-1));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 20, examples: [[['1111', '0000']]] });
});

test.each(['moves', 'numbers'])(
  'with Predict on, %s is the same whatever comes next',
  async (tab) => {
    await openPage(`?tab=${tab}`);
    await screen.findByText(tab === 'moves' ? 'Start' : 'How many moves');
    // Goals equally far on either side of the start, so that the two first moves differ.
    const line = [...search('00000').keys()];
    for (const at of upTo(26).map((rank) => rank + 2)) {
      const [one, other] = [-3, 3].map((by) => {
        show([line[at], line[at + by]], true);
        flush(() => dispatch(chooseTab, tab));
        const panel = document.querySelector('[role=tabpanel]').cloneNode(true);
        // The goal is no secret.
        panel.querySelector('[class*=goal]')?.remove();
        return panel.innerHTML.replaceAll(/_r_\w+/g, '');
      });
      expect(one).toBe(other);
    }
  },
);

test.each([
  [false, 'single'],
  [true, 'single'],
  [true, 'paired'],
])(
  'Predict %s, %s: Next call and Previous call walk along a row of the tree',
  async (on, count) => {
    await openWhy();
    show(['111111', '000000'], on, count);
    flush(() => dispatch(seek, 3));
    fireEvent.click(all('button', chain())[1]);
    const walked = [chosen()];
    for (const name of ['Next call', 'Next call', 'Previous call', 'Previous call']) {
      fireEvent.click(control(name));
      walked.push(chosen());
    }
    const [four, five] = count === 'single' ? [10, 21] : [7, 16];
    const row = [`clean(4) ${four} moves`, `fill(4) ${four} moves`, `clean(5) ${five} moves`];
    expect(walked).toEqual([...row, row[1], row[0]]);
  },
);

test('with Predict on, a click on a call reveals no move, and Finish this call ends it', async () => {
  await openWhy();
  const property = fc.property(
    puzzles,
    fc.nat(),
    fc.nat(),
    fc.constantFrom('single', 'paired'),
    (puzzle, step, pick, count) => {
      show(puzzle, true, count);
      const made = step % search(puzzle[0], count).get(puzzle[1]);
      flush(() => dispatch((state) => ({ ...seek(state, made), predicting: true })));
      const blocks = all('span', tree().firstChild);
      fc.pre(blocks.length > 0);
      const { style, firstChild } = blocks[pick % blocks.length];
      const height = Number(tree().style.getPropertyValue('--rows'));
      tree().getBoundingClientRect = () => ({ left: 0, top: 0, width: 1000, height: height * 10 });
      const name = firstChild.textContent;
      fireEvent.click(tree(), {
        clientX: 10 * parseFloat(style.left) + 5 * parseFloat(style.width),
        clientY: 10 * Number(style.getPropertyValue('--depth')) + 5,
      });
      expect([now().predicting, selectMade(now()) <= made]).toEqual([true, true]);
      flush(() => dispatch(setPredicting, false));
      expect(chosen().startsWith(name), `${name}: ${chosen()}`).toBe(true);

      fireEvent.click(control('Finish this call'));
      const [procedure, n] = name.split(/[()]/);
      const ended =
        n && upTo(Number(n)).every((ring) => isUp(drawn(), ring) === (procedure === 'fill'));
      expect(ended || drawn() === puzzle[1]).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
