import { describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { learn } from '../../src/i18n/en/learn';
import {
  answerWith,
  giveAnswer,
  goOn,
  isChapterDone,
  selectExercise,
  skipTask,
} from '../../src/store/learn/learn';
import { addCard, removeCard, runRecipe, seeThemRun } from '../../src/store/learn/recipe';
import { CHAPTERS } from '../../src/store/learn/tasks';
import { land } from '../../src/store/playback';
import { lessonText, mistakeText, promptText } from '../../src/ui/learn/exerciseText';
import { selectToy } from '../../src/ui/table/toyView';
import { digits, flip, isUp, mayMove, search, upTo } from '../referee';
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

test('Learn takes at most 50 presses before the recipe, solves a toy by press 25, and has at most 700 words', () => {
  const positions = [];
  const sentences = new Set();
  const tab = workThrough(1, (state, { task }) => {
    positions.push(position(state));
    for (const text of [
      learn.headings[task.name],
      lessonText(state, en, learn),
      promptText(state, en, learn),
    ])
      sentences.add(text);
  });
  const { title, how, passes, bothWork } = learn.recipe;
  const words = [
    ...sentences,
    ...Object.values(learn.chapters),
    title.off,
    title.on,
    how,
    passes.off,
    bothWork,
  ]
    .join(' ')
    .split(/\s+/);
  expect(positions.length).toBeLessThanOrEqual(50);
  expect(positions.slice(0, 26)).toContain('0000');
  expect(words.length).toBeLessThanOrEqual(700);
  expect(
    CHAPTERS.filter((chapter) => isChapterDone(tab.state.achievements.learned, chapter)),
  ).toEqual(CHAPTERS.slice(0, 4));
});

test.each(upTo(20))(
  'each answer is right by the rule, and a wrong one moves nothing: deal %i',
  (seed) => {
    workThrough(seed * 7919, (state, { task, answer, rings, start, goal }) => {
      const here = position(state);
      expect(lessonText(state, en, learn).includes('loose')).toBe(
        task.name === 'loose' && here === '000',
      );
      if (!answer) return;
      expect(mayMove(here, answer)).toBe(task.name !== 'stuck');
      const away = search(digits(rings, goal));
      if (start !== goal) expect(away.get(flip(here, answer))).toBe(away.get(here) - 1);

      for (const ring of upTo(rings).filter((other) => other !== answer)) {
        const wrong = answerWith(state, ring);
        const prompt = promptText(wrong, en, learn);
        const { marked, ticked } = selectToy(wrong);
        expect([position(wrong), lessonText(wrong, en, learn)]).toEqual([
          here,
          lessonText(state, en, learn),
        ]);
        expect(mistakeText(wrong, en, learn).includes(' can move')).toBe(mayMove(here, ring));
        expect([Number(/(\d)\.$/.exec(prompt)[1]), ringsIn(marked)]).toEqual([answer, [answer]]);
        if (task.counts) expect(ringsIn(ticked)).toHaveLength(Number(/\d/.exec(prompt)));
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
        .do(giveAnswer);
      expect(position(tab.state)).toBe(shown);
    },
  );

  test('earns its shortcuts once both work, in any order, and leads to Why', () => {
    const tab = write(open().do(skipTask, 1), FILL).do(runRecipe);
    expect(tab.state.achievements.earned).toBe(0);
    write(tab.do(skipTask, -1), CLEAN).do(runRecipe).do(seeThemRun);
    expect([tab.state.achievements.earned, tab.place, tab.state.tab]).toEqual([
      4,
      'watch 0',
      'why',
    ]);
  });
});
