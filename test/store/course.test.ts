import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { course as en } from '../../src/i18n/en/course';
import { course as zhHans } from '../../src/i18n/zhHans/course';
import { course as zhHant } from '../../src/i18n/zhHans/course?traditional';
import { readSaved, writeSaved } from '../../src/saved/form';
import { CHAPTERS, TASKS, standingAt } from '../../src/store/courseTasks';
import {
  enterCourse,
  goOn,
  isChapterDone,
  openChapter,
  pressShortcut,
  showTaskMove,
  skip,
} from '../../src/store/courseWork';
import { playLevel } from '../../src/store/game';
import { beginDrag, endDrag, pressRing } from '../../src/store/moves';
import { goBack, openGame, openCourse } from '../../src/store/navigation';
import { shortcutsIn } from '../../src/store/shortcuts';
import { dispatch } from '../../src/store/store';
import { sayingAt } from '../../src/ui/course/saying';
import { flip, isUp, mayMove, search, upTo } from '../referee';
import { arrive, goTo, now, position, press, where } from './driver';

const task = () => now().course.place.task;
const standing = () => standingAt(now().course.place);
const ringsWhere = (holds) => upTo(position().length).filter((ring) => holds(position(), ring));
const marked = () => upTo(9).filter((ring) => now().course.toy.marked & (1 << (ring - 1)));
const hint = (state) => state.course.hint(state);
const undo = (state) => state.course.undo(state);

function said(words = en) {
  const { place, run, verdict } = now().course;
  return sayingAt(place, run, verdict, words).join(' ').trim();
}

function begin(name, chance = 0.5) {
  arrive('?mode=learn');
  dispatch(enterCourse, chance);
  while (task() !== name) dispatch(skip, 1);
}

const searches = new Map();
function ringToward(digit) {
  const goal = digit.repeat(position().length);
  if (!searches.has(goal)) searches.set(goal, search(goal));
  const away = searches.get(goal);
  return ringsWhere((at, ring) => mayMove(at, ring) && away.get(flip(at, ring)) < away.get(at))[0];
}

/** Gives one right answer, known from the referee alone. */
function answer() {
  const unpicked = (holds) =>
    ringsWhere(holds).find((ring) => !(now().course.place.picked & (1 << (ring - 1))));
  const shortcut = task() === 'five' && { 11111: 3, '01000': 3, '01111': 4 }[position()];
  if (shortcut) return dispatch(pressShortcut, shortcut);
  if (standing().roundWon || task() === 'nine') return dispatch(goOn);
  if (task() === 'onOff') return press([unpicked((at, ring) => !isUp(at, ring))]);
  if (task() === 'rule' || task() === 'movable') return press([unpicked(mayMove)]);
  const asked = { parts: 1, oneOff: 1, oneOn: 1, twoOff: 2, twoOn: 2 }[task()];
  return press([asked ?? ringToward(task() === 'backOn' ? '1' : '0')]);
}

function finish(afterEach = () => {}) {
  let presses = 0;
  for (; task() !== 'end' && presses < 200; presses++) {
    answer();
    afterEach();
  }
  return presses;
}

beforeEach(() => begin('parts'));

test('the referee’s answers pass every chapter with no slip, whatever is dealt', () => {
  for (const deal of upTo(40)) {
    begin('parts', deal / 41);
    const presses = finish(() => expect(now().course.place.slipped).toBe(false));
    expect(presses).toBeLessThan(100);
    expect(CHAPTERS.filter((chapter) => !isChapterDone(now().progress.tasksDone, chapter))).toEqual(
      [],
    );
  }
});

test('the drills deal many positions, with both answers and every ring behind', () => {
  const dealt = (name, read) =>
    upTo(200).map((deal) => {
      begin(name, deal / 201);
      return read();
    });
  expect(new Set(dealt('first', position)).size).toBeGreaterThan(100);
  const odd = dealt('first', () => ringToward('0')).filter((ring) => ring === 1).length;
  expect(Math.abs(odd - 100)).toBeLessThan(30);
  expect(new Set(dealt('movable', () => ringsWhere(mayMove)[1]))).toEqual(new Set([2, 3, 4, 5, 6]));
});

test('a reload after any press finds the same toy, words and score', () => {
  finish(() => {
    const view = () => [position(), said(), marked(), now().course.place];
    const before = view();
    expect(readSaved(writeSaved(now())).problem).toBe(null);
    goTo('?mode=learn');
    dispatch(enterCourse, 0.9);
    expect(view()).toEqual(before);
  });
  expect(task()).toBe('end');
});

test('it disturbs no run and sets no best, and keeps its place through another screen', () => {
  arrive('?rings=3');
  press('2');
  const { runs, open, bests } = now();
  dispatch(openCourse);
  dispatch(enterCourse, 0.1);
  finish();
  expect(now()).toMatchObject({ runs, open, bests });
  dispatch(openChapter, 'beat');
  press('214');
  dispatch(goBack);
  expect([now().screen, where()]).toEqual(['watch', '101 1/7']);
  dispatch(openGame);
  dispatch(openCourse);
  dispatch(enterCourse, 0.2);
  expect([task(), position()]).toEqual(['chant', '0100']);
});

test.each([
  [{ task: 'gone' }, 'parts'],
  [{ task: 'chant', made: 11 }, 'chant'],
  [{ task: 'first', round: 5 }, 'first'],
  [{ task: 'parts', picked: 6 }, 'parts'],
  [{ task: 'chant', seed: 'x' }, 'parts'],
])('the impossible place %j begins a task afresh', (damage, name) => {
  const { form, supplement } = writeSaved(now());
  const course = { ...now().course.place, ...damage };
  arrive(
    '?mode=learn',
    readSaved({ form, supplement: JSON.stringify({ ...JSON.parse(supplement), course }) }),
  );
  dispatch(enterCourse, 0.3);
  expect(now().course.place).toMatchObject({ task: name, round: 0, made: 0, picked: 0 });
});

test('the first move needs five in a row: a wrong ring or a hint begins the count again', () => {
  begin('first');
  const wrongRing = () =>
    press([ringsWhere(mayMove).find((ring) => ring !== ringToward('0')) ?? 2]);
  for (const slip of [wrongRing, () => dispatch(hint)]) {
    for (const _ of upTo(8)) answer();
    expect(standing().score).toBe(4);
    slip();
    answer();
    expect([standing().roundWon, standing().score]).toEqual([true, 0]);
    answer();
  }
  for (const _ of upTo(10)) answer();
  expect(task()).toBe('chant');
});

test.each([
  ['parts', '3', [1], 'That is ring 3. Ring 1 is the one at the tip, furthest from the handle.'],
  ['oneOff', '2', [1], 'Ring 2 can move too, but its turn has not come. Tap ring 1.'],
  [
    'chant',
    '1',
    [2],
    'Ring 1 can move, but it leads the wrong way. The count is 4, which is even, so move the ring behind: ring 2.',
  ],
  [
    'chant',
    '211',
    [4],
    'Ring 1 would only undo your last move. The chant says “ring behind”: tap ring 4.',
  ],
  [
    'five',
    '1',
    [1, 2, 3],
    'Here the rings move in groups, by the buttons below. Ring 5 needs ring 4 on, and only rings 1–3 off.',
  ],
])('in %s, the last of %s is told why, and rings %j are marked', (name, rings, marks, words) => {
  begin(name);
  press(rings);
  expect([said(), marked()]).toEqual([words, marks]);
});

test('a ring that cannot move is refused on the toy, and one that is on is named as on', () => {
  begin('rule');
  press('6');
  expect(now().feedback.refusal).toEqual({ ring: 6, mustGoOn: 5, mustComeOff: [4, 3] });
  begin('onOff');
  const ring = ringsWhere(isUp).at(-1);
  press([ring]);
  expect([said(), marked()]).toEqual([`Ring ${ring} is on: the bar runs through it.`, [ring]]);
});

test('a dragged ring is judged as a pressed one is, and only where a move is asked for', () => {
  begin('chant');
  for (const [ring, after] of [
    [1, '1111'],
    [2, '1101'],
  ]) {
    dispatch(beginDrag, ring);
    dispatch(endDrag, true);
    expect([position(), now().course.toy.drags]).toEqual([after, true]);
  }
  begin('rule');
  expect(now().course.toy.drags).toBe(false);
});

test('Show me how shows the ring that is asked for, before and after it has moved', () => {
  begin('oneOff');
  for (const at of ['1111', '1110']) {
    dispatch(showTaskMove);
    expect([now().playback.move, position()]).toMatchObject([{ ring: 1, direction: 'off' }, at]);
    press('1');
  }
});

test('five rings in four steps earns its shortcuts, which skipping and nine rings do not', () => {
  begin('nine');
  finish();
  expect(now().progress.earned).toBe(0);
  dispatch(openChapter, 'bigger');
  dispatch(pressShortcut, 4);
  expect(position()).toBe('11111');
  finish();
  dispatch(playLevel, 5);
  expect([now().screen, where(), shortcutsIn(now())]).toEqual(['game', '11111 0/21', [4, 3]]);

  dispatch((state) =>
    enterCourse(openCourse({ ...state, progress: { ...state.progress, earned: 7 } }), 0),
  );
  dispatch(openChapter, 'bigger');
  finish();
  expect(now().progress.earned).toBe(7);
});

test('no presses derail a task, and none makes it say more than two sentences', () => {
  const stray = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.integer({ min: 1, max: 9 }).map((ring) => () => dispatch(pressRing, ring)),
    },
    { weight: 4, arbitrary: fc.constant(() => task() === 'end' || answer()) },
    fc.constantFrom(hint, undo).map((action) => () => dispatch(action)),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...TASKS),
      fc.array(stray, { minLength: 15, maxLength: 30 }),
      ({ name }, presses) => {
        begin(name);
        for (const act of presses) {
          act();
          for (const words of [en, zhHans, zhHant]) {
            expect(said(words)).toMatch(/^([^.?!。？！]+[.?!。？！]){1,2}$/);
          }
        }
        finish();
        expect(task()).toBe('end');
      },
    ),
    { seed: 17, numRuns: 200 },
  );
});
