// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../../src/store/preferences';
import { dispatch } from '../../src/store/store';
import { button, drawn, openPage, slider } from './page';

const audio = { state: 'none', notes: [] };
const setSound = (sound) => act(() => dispatch(changeSettings, { sound }));
const step = () => fireEvent.click(button('Step forward'));

class Context {
  currentTime = 0;
  resume = () => (audio.state = 'running');
  suspend = () => (audio.state = 'suspended');
}
class Gain {
  gain = { setTargetAtTime: () => this.gain };
  connect() {}
}
class Oscillator {
  constructor(_, { frequency }) {
    this.start = () => audio.notes.push(`${frequency} Hz, ${audio.state}`);
  }
  connect = (next) => next;
  stop() {}
}

beforeEach(async () => {
  vi.stubGlobal('AudioContext', Context);
  vi.stubGlobal('GainNode', Gain);
  vi.stubGlobal('OscillatorNode', Oscillator);
  navigator.userActivation = { hasBeenActive: true, isActive: false };
  await openPage('?rings=3');
  setSound(true);
  audio.notes = [];
});
afterEach(() => vi.useRealTimers());

test('the audio sleeps in a silence, and wakes for the next note', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  step();
  vi.advanceTimersByTime(450);
  expect(audio.state).toBe('running');
  vi.advanceTimersByTime(2000);
  expect(audio.state).toBe('suspended');
  step();
  expect(audio.notes).toEqual(['880 Hz, running', '659 Hz, running']);
});

test.each([
  ['sound is turned off', () => setSound(false)],
  [
    'the tab is hidden',
    () => {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
      fireEvent(document, new Event('visibilitychange'));
    },
  ],
])('it sleeps at once when %s', (_, silence) => {
  step();
  silence();
  step();
  expect([audio.state, audio.notes.length]).toEqual(['suspended', 1]);
});

test('another number of rings, another run and another screen play no notes', () => {
  fireEvent.change(slider('Rings'), { target: { value: 6 } });
  fireEvent.click(screen.getByRole('radio', { name: 'Put on' }));
  expect(drawn()).toBe('000000');
  fireEvent.click(button('Learn'));
  expect(audio.notes).toEqual([]);
});
