// A tab is a snapshot. anyActions.test.ts shows the same after any actions.

import { expect, test } from 'vitest';
import { openChapter, selectExercise } from '../../src/store/learn/learn';
import { escape, goBack, openScreen } from '../../src/store/navigation';
import { land, play } from '../../src/store/playback';
import { selectList, selectMade, selectRings, selectRun } from '../../src/store/selectors';
import { writeSnapshot } from '../../src/store/snapshot';
import { setRings } from '../../src/store/watch/watch';
import { position } from './driver';
import { openTab, visit } from './tabs';

test('Learn still returns to a guide that was only looked at', () => {
  const tab = visit('?rings=7&mode=guide&step=40').do(openScreen, 'learn').reload().do(escape);
  expect([tab.place, selectRings(tab.state)]).toEqual(['guide 40', 7]);
});

test('Learn still returns to an untouched game, which records its best', () => {
  const tab = visit('?rings=3&mode=try').do(openScreen, 'learn').reload().do(escape).press('13121');
  expect([tab.place, tab.state.achievements.results]).toMatchObject([
    'game 5',
    [{ rings: 3, help: 'none' }],
  ]);
});

test('Match my toy still returns to the place in Learn', () => {
  const learning = visit('?mode=learn').do(openChapter, 'turns').press('21');
  const tab = learning.do(openScreen, 'match').reload().do(goBack);
  expect([tab.place, position(tab.state)]).toEqual(['learn 2', '1100']);
  expect(tab.press('4').state.lesson).toMatchObject({ task: 'turns', made: 3 });
});

test('Play stops where it was, with the wrong move behind it', () => {
  const { state } = visit('?rings=5')
    .press('2')
    .do(land)
    .do(play)
    .do(land)
    .do(land)
    .do(land)
    .reload();
  expect([selectMade(state), selectList(state).moves.length, state.playback.is]).toEqual([
    5,
    23,
    'resting',
  ]);
});

test('Learn keeps its own chapter, whatever another tab has opened', () => {
  const tab = visit('?mode=learn').do(openChapter, 'turns');
  tab.visit().do(openChapter, 'whose');
  expect(selectExercise(tab.reload().state).task.chapter).toBe('turns');
});

test('duplicated tabs begin runs of their own', () => {
  const tab = visit().do(setRings, 4);
  const ids = [tab.reload(), tab].map((it) => selectRun(it.do(setRings, 5).press('1').state).id);
  expect(new Set(ids).size).toBe(2);
});

test.each([
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, -9)],
  ['not an object', () => 'null'],
  ['of another release', (text) => text.replace(/"version":"[^"]*"/, '"version":"0.1.0"')],
  ['of an illegal move', (text) => text.replace('"moves":"13"', '"moves":"31"')],
  ['without its screen', (text) => text.replace('"screen"', '"scene"')],
  ['of a screen that is gone', (text) => text.replace('"name":"game"', '"name":"quiz"')],
])('a snapshot that is %s opens the address as a link', (_, damage) => {
  const { state, storage } = visit('?rings=3&mode=try').press('13');
  const tab = openTab(storage, '?rings=5&step=4', damage(writeSnapshot(state)));
  expect([tab.place, tab.state.notices]).toEqual(['watch 4', []]);
});
