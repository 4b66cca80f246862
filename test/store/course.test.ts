import { expect, test } from 'vitest';
import {
  answer,
  changeOwnToy,
  enterCourse,
  hintTask,
  openTask,
  skip,
  standingOf,
  undoStep,
} from '../../src/store/courseWork';
import { playLevel } from '../../src/store/game/game';
import { shortcutsIn } from '../../src/store/game/shortcuts';
import { goOn, isChapterDone } from '../../src/store/learn/learn';
import { addCard, removeCard } from '../../src/store/learn/recipe';
import { CHAPTERS, TASKS } from '../../src/store/learn/tasks';
import { addressQuery } from '../../src/store/links';
import { escape, openGame, openLearn, openMatch } from '../../src/store/navigation';
import { runBoth, runTrial } from '../../src/store/recipe';
import { dispatch } from '../../src/store/store';
import { sayingAt } from '../../src/ui/course/saying';
import { flip, isUp, mayMove, search, upTo } from '../referee';
import { WORDS } from '../words';
import { arrive, goTo, now, position, press } from './driver';

const task = () => now().course.place.task;
const standing = () => standingOf(now());
const ringsWhere = (holds) => upTo(position().length).filter((ring) => holds(position(), ring));
const said = (words = WORDS.en) =>
  sayingAt(standing(), now().course.verdict, words, words.course).join(' ').trim();
const done = () => CHAPTERS.filter((chapter) => isChapterDone(now().progress.learned, chapter));

function begin(name, chance = 0.5) {
  arrive('?mode=learn');
  dispatch(enterCourse, chance);
  if (name) dispatch(openTask, name);
}

function reload(query = addressQuery(now())) {
  goTo(query);
  if (now().screen === 'learn') dispatch(enterCourse, 0.123);
}

function ringToward(digit) {
  const away = search(digit.repeat(position().length));
  return ringsWhere((at, ring) => mayMove(at, ring) && away.get(flip(at, ring)) < away.get(at))[0];
}

/** A right answer, known from the referee alone. */
function rightRing() {
  const unpicked = (holds) =>
    ringsWhere(holds).find((ring) => !(now().course.place.picked & (1 << (ring - 1))));
  if (task() === 'onOff') return unpicked((at, ring) => !isUp(at, ring));
  if (task() === 'rule' || task() === 'movable') return unpicked(mayMove);
  const fixed = { parts: 1, oneOff: 1, oneOn: 1, twoOff: 2, twoOn: 2 }[task()];
  return fixed ?? ringToward(['loose', 'dropped'].includes(task()) ? '1' : '0');
}

const pressOn = () => (standing().roundWon ? dispatch(goOn) : dispatch(answer, rightRing()));
const wrongRing = () => ringsWhere(mayMove).find((ring) => ring !== rightRing());
const write = (...cards) => cards.forEach((card) => dispatch(addCard, card));

test.each(upTo(12))(
  'the referee’s answers finish it in at most 90 presses, each with words: deal %i',
  (deal) => {
    begin(null, deal / 13);
    let presses = 0;
    for (; task() !== 'end' && presses < 200; presses++) {
      for (const words of Object.values(WORDS))
        expect(said(words)).toMatch(/^(?!.*(undefined|NaN)).{5}/);
      pressOn();
      expect(now().course.verdict).toBeNull();
    }
    expect(presses).toBeLessThanOrEqual(90);
    expect(done()).toEqual(CHAPTERS.slice(0, -1));
  },
);

test('a reload at any press opens the same task, round and toy', () => {
  begin();
  for (let presses = 0; task() !== 'end' && presses < 200; presses++) {
    pressOn();
    const before = [now().course.place, position()];
    reload();
    expect([now().course.place, position()]).toEqual(before);
  }
});

test('a task of several rounds is done only after the last, and a slip costs nothing', () => {
  begin('whose');
  const counts = new Set();
  for (const round of upTo(3)) {
    expect(now().progress.learned).not.toContain('whose');
    const [before, wrong] = [position(), wrongRing()];
    if (wrong) dispatch(answer, wrong);
    expect([position(), standing().score]).toEqual([before, round - 1]);
    const ring = rightRing();
    dispatch(answer, ring);
    const on = before.replaceAll('0', '').length;
    counts.add(on % 2);
    expect(said()).toMatch(
      new RegExp(
        `^Right. The count was ${on} .* you ${isUp(before, ring) ? `took ring ${ring} off` : `put ring ${ring} on`}.$`,
      ),
    );
    expect(standing().score).toBe(round);
    dispatch(goOn);
  }
  expect([now().progress.learned, counts.size]).toEqual([['whose'], 2]);
});

test('five rings are finished from 7 to 10 moves out', () => {
  const away = upTo(40).map(
    (deal) => (begin('finish', Math.abs(Math.sin(deal))), search('00000').get(position())),
  );
  expect(new Set(away)).toEqual(new Set([7, 8, 9, 10]));
});

test('their own toy may be of any size, in any position, going either way', () => {
  begin('enter');
  dispatch(changeOwnToy, { rings: 7, direction: 'on' });
  for (const ring of [7, 5, 2, 1]) dispatch(answer, ring);
  dispatch(goOn);
  reload();
  expect([task(), position()]).toEqual(['own', '0101100']);
  upTo(3).forEach(() => dispatch(answer, ringToward('1')));
  const away = search('1111111');
  expect([away.get('0101100') - away.get(position()), standing().roundWon]).toEqual([3, true]);
});

test('H gives the answer, and Undo takes a move back', () => {
  begin('turns');
  for (const ring of [2, 1, 4]) dispatch(answer, ring);
  dispatch(undoStep);
  dispatch(hintTask);
  expect([position(), said()]).toEqual(['1100', 'The ring behind’s turn: 4 is just behind 3']);
});

test('skipping finishes no chapter that asks anything', () => {
  begin();
  TASKS.forEach(() => dispatch(skip, 1));
  expect([task(), done()]).toEqual(['recurse', []]);
});

test.each([
  [openGame, 'game'],
  [openMatch, 'match'],
])('Esc returns from Learn to the previous screen: %#', (open, screen) => {
  arrive();
  for (const transition of [open, openLearn, escape]) dispatch(transition);
  expect(now().screen).toBe(screen);
});

test('the bare address returns to Learn only if it was touched last', () => {
  begin();
  reload('');
  expect(now().screen).toBe('watch');
  begin('turns');
  reload('');
  expect([now().screen, task()]).toEqual(['learn', 'turns']);
  dispatch(openGame);
  press('1');
  reload('');
  expect(now().screen).toBe('game');
});

test('the recipe stands alone, keeps its lines, earns the shortcuts and then really runs', () => {
  arrive('?mode=learn&chapter=recipe');
  dispatch(enterCourse, 0.5);
  write('n-2 off', 'ring off', 'n-1 off');
  dispatch(runTrial);
  expect([position(), now().course.toy.marked, standing().roundWon]).toEqual([
    '01000',
    0b111,
    false,
  ]);
  reload();
  dispatch(removeCard, 2);
  write('n-2 on', 'n-1 off');
  dispatch(runTrial);
  expect([position(), now().progress.earned]).toEqual(['00000', 0]);
  expect(runBoth(now(), 9, 'off')).toBe(now());
  dispatch(goOn);
  write('n-1 on', 'n-2 off', 'ring on', 'n-2 on');
  dispatch(runTrial);
  dispatch(goOn);
  dispatch(runBoth, 9, 'off');
  expect([position(), now().course.run.cursor, done()]).toEqual(['000000000', 341, ['recipe']]);
  dispatch(playLevel, 5);
  expect(shortcutsIn(now())).toEqual([4, 3]);
});
