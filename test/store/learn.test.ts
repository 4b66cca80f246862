import { describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { learn } from '../../src/i18n/en/learn';
import {
  answerWith,
  goOn,
  isChapterDone,
  openChapter,
  selectExercise,
  skipTask,
} from '../../src/store/learn/learn';
import {
  addCard,
  giveHint,
  removeCard,
  runRecipe,
  seeThemRun,
  selectRecipe,
} from '../../src/store/learn/recipe';
import { CHAPTERS } from '../../src/store/learn/tasks';
import { land } from '../../src/store/playback';
import { RESTING } from '../../src/store/state';
import { selectTab } from '../../src/store/watch/watch';
import { exerciseText } from '../../src/ui/learn/exerciseText';
import { toyOf } from '../../src/ui/learn/LearnScreen';
import { recipeText, selectHasPassed } from '../../src/ui/learn/recipeText';
import { NUMBER_WORDS, digits, flip, isUp, mayMove, search, upTo } from '../referee';
import { position } from './driver';
import { newStorage, visit } from './tabs';

const CLEAN = ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'];
const FILL = ['n-1 on', 'n-2 off', 'ring on', 'n-2 on'];
const write = (tab, cards) => cards.reduce((it, card) => it.do(addCard, card), tab);
const ringsIn = (bits) => upTo(9).filter((ring) => isUp(digits(9, bits), ring));

/** Answers every task before the recipe rightly, and calls `look` before each press. */
function workThrough(time, look) {
  const tab = visit('?mode=learn', Object.assign(newStorage(), { time }));
  while (!selectExercise(tab.state).task.writes) {
    const exercise = selectExercise(tab.state);
    look(tab.state, exercise);
    if (exercise.answer) tab.do(answerWith, exercise.answer).do(land);
    else tab.do(goOn);
  }
  return tab;
}

test('Learn takes 42 presses before the recipe, first solves a toy at press 22, and has 446 words', () => {
  const positions = [];
  const texts = Object.values(learn.chapters);
  const tab = workThrough(1, (state) => {
    positions.push(position(state));
    texts.push(...exerciseText(state, en, learn));
  });
  const read = () => texts.push(...recipeText({ ...tab.state, playback: RESTING }, en, learn));
  for (const cards of [CLEAN, FILL]) {
    read();
    write(tab, cards).do(runRecipe);
    read();
    tab.do(goOn);
  }
  // A sentence that comes again is counted once.
  const sentences = new Set(texts.flatMap((text) => text.split(/(?<=[.!?]) /)));
  const words = [...sentences].join(' ').split(/\s+/);
  expect([positions.length, positions.indexOf('0000'), words.length]).toEqual([42, 22, 446]);
  expect(
    CHAPTERS.filter((chapter) => isChapterDone(tab.state.achievements.learned, chapter)),
  ).toEqual([...CHAPTERS]);
});

test.each(upTo(20))(
  'each answer is right by the rule, and a wrong one moves nothing: deal %i',
  (seed) => {
    workThrough(seed * 7919, (state, { task, place, answer, rings, start, goal }) => {
      const here = position(state);
      expect(exerciseText(state, en, learn)[1].includes('loose')).toBe(
        task.name === 'loose' && here === '000',
      );
      if (!answer) return;
      expect(mayMove(here, answer)).toBe(task.name !== 'stuck');
      const away = search(digits(rings, goal));
      if (start !== goal) expect(away.get(flip(here, answer))).toBe(away.get(here) - 1);

      for (const ring of upTo(rings).filter((other) => other !== answer)) {
        const wrong = answerWith(state, ring);
        const [heading, detail] = exerciseText(wrong, en, learn);
        const { marked, ticked } = toyOf(wrong);
        expect([position(wrong), selectExercise(wrong).place]).toEqual([here, place]);
        expect(heading === learn.notNow(ring)).toBe(mayMove(here, ring));
        expect([Number(/(\d)\.$/.exec(detail)[1]), ringsIn(marked)]).toEqual([answer, [answer]]);
        if (task.counts)
          expect(detail).toContain(`Here that makes ${NUMBER_WORDS[ringsIn(ticked).length]}.`);
      }
    });
  },
);

test('a reload keeps the task, its position and its answers', () => {
  const tab = upTo(4)
    .reduce((it) => it.do(skipTask, 1), visit('?mode=learn'))
    .do(answerWith, 2)
    .do(answerWith, 1);
  expect(position(tab.reload().state)).toBe('1100');
  tab.do(skipTask, 1);
  expect(position(tab.visit().state)).toBe(position(tab.state));
});

test('a task of three rounds is done only when the third is won', () => {
  const tab = visit('?mode=learn').do(openChapter, 'whose');
  const learned = upTo(3).map(() => {
    tab.do(answerWith, selectExercise(tab.state).answer).do(goOn);
    return tab.state.achievements.learned;
  });
  expect(learned).toEqual([[], [], ['countOff']]);
});

describe('the recipe', () => {
  const open = () => visit('?mode=learn&chapter=recipe');

  test('has its first line mended without losing the others', () => {
    const tab = write(open(), CLEAN.with(0, 'n-1 off'))
      .do(removeCard, 0)
      .do(addCard, 'n-2 off')
      .do(runRecipe);
    expect([position(tab.state), tab.state.achievements.learned]).toEqual(['00000', ['writeOff']]);
  });

  test.each(['11111', '11000', '01000', '01111', '00000'].map((shown, right) => [right, shown]))(
    'with %i lines right, a hint shows the toy that it speaks of',
    (right, shown) => {
      const tab = write(open(), [...CLEAN.slice(0, right), 'n-1 on'])
        .do(runRecipe)
        .do(giveHint);
      expect(position(tab.state)).toBe(shown);
    },
  );

  test.each([0, 1, 2, 3])(
    'that works with line %i empty is closed up, and Hint leaves it working',
    (line) => {
      const tab = write(open(), CLEAN.toSpliced(line, 0, 'n-1 on')).do(removeCard, line);
      expect(selectRecipe(tab.state)).toEqual(CLEAN);
      expect(position(tab.do(giveHint).state)).toBe('00000');
      expect(tab.state.achievements.learned).toEqual(['writeOff']);
      expect(selectRecipe(tab.state)).toEqual(CLEAN);
    },
  );

  test('has still passed after a reload', () => {
    expect(selectHasPassed(write(open(), CLEAN).do(runRecipe).reload().state)).toBe(true);
  });

  test('earns its shortcuts once both work, in any order, and leads to Why', () => {
    const tab = write(open().do(skipTask, 1), FILL).do(runRecipe);
    expect(tab.state.achievements.earned).toBe(0);
    write(tab.do(skipTask, -1), CLEAN).do(runRecipe).do(seeThemRun);
    expect([tab.state.achievements.earned, tab.place, selectTab(tab.state)]).toEqual([
      4,
      'watch 0',
      'why',
    ]);
  });
});
