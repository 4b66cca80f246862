// @vitest-environment jsdom
import { act, cleanup, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { en } from '../../src/i18n/en';
import { selectHandsFree, switchHandsFree, toggleHandsFree } from '../../src/store/guide/handsFree';
import { changeSettings } from '../../src/store/preferences';
import { dispatch } from '../../src/store/store';
import { useVoice } from '../../src/ui/guide/HandsFree';
import { wording } from '../../src/ui/wording';
import { arrive, now, where } from '../store/driver';

const VOICE = { lang: 'en-US', voiceURI: 'plain', localService: true };
let voices;
let given;

beforeEach(() => {
  vi.useFakeTimers();
  voices = [VOICE];
  given = [];
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  const synthesis = { getVoices: () => voices, speak: (utterance) => given.push(utterance) };
  vi.stubGlobal('speechSynthesis', Object.assign(new EventTarget(), synthesis));
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function start({ stride = 1, handPace = 5000, words = en } = {}) {
  wording.setState({ language: 'en', words });
  arrive(`?mode=guide&rings=9&stride=${stride}`);
  dispatch(changeSettings, { handPace });
  dispatch(switchHandsFree);
  renderHook(useVoice);
}

function pass(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 100) {
    act(() => void vi.advanceTimersByTime(100));
  }
}

const fire = (event, details) => act(() => void given.at(-1)[`on${event}`](details));
const made = () => Number(/ (\d+)\//.exec(where())[1]);

test.each([
  [1, 5000, 15_000, 3],
  [3, 1000, 4900, 0],
  [3, 1000, 11_000, 11],
])(
  'with no voice, at stride %i and %i ms a move, after %i ms it is at move %i',
  (stride, handPace, time, move) => {
    voices = [];
    start({ stride, handPace });
    pass(time);
    expect(made()).toBe(move);
  },
);

test('each step is said before its time begins, even one with the text of the last', () => {
  start({ handPace: 1000, words: { ...en, move: () => 'Move the ring' } });
  for (const step of [0, 1, 2]) {
    expect(given).toHaveLength(step + 1);
    fire('start');
    pass(2000);
    fire('end');
    pass(900);
    expect(made()).toBe(step);
    pass(100);
    expect(made()).toBe(step + 1);
  }
});

test.each([
  ['never starts', () => {}],
  ['is interrupted', () => fire('error', { error: 'interrupted' })],
])('a step that %s pauses it, and is said when it goes on', (_, befall) => {
  start({ handPace: 1000 });
  befall();
  pass(10_000);
  expect([made(), selectHandsFree(now())]).toEqual([0, 'voiceFailed']);
  act(() => dispatch(toggleHandsFree));
  fire('end');
  pass(1000);
  expect([made(), given[1].text]).toEqual([1, given[0].text]);
});

test('a voice that arrives late says the step, whose time then begins again', () => {
  voices = [];
  start();
  pass(4000);
  voices = [VOICE];
  act(() => void speechSynthesis.dispatchEvent(new Event('voiceschanged')));
  pass(2000);
  fire('end');
  pass(4900);
  expect(made()).toBe(0);
  pass(100);
  expect(made()).toBe(1);
});

test('a change of pace takes effect without saying the step again', () => {
  start();
  fire('end');
  act(() => dispatch(changeSettings, { handPace: 1000 }));
  expect(given).toHaveLength(1);
  pass(1000);
  expect(made()).toBe(1);
});
