// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../src/browser/wakeLock';
import { pauseHandsFree, switchHandsFree } from '../../src/store/guide/handsFree';
import { pause, play } from '../../src/store/playback';
import { dispatch } from '../../src/store/store';
import { arrive } from '../store/driver';

let locks;
let needed;

class Lock extends EventTarget {
  released = false;
  release() {
    this.released = true;
    this.dispatchEvent(new Event('release'));
  }
}

async function heldAfter(minutes) {
  await vi.advanceTimersByTimeAsync(minutes * 60_000);
  return locks.filter(({ released }) => !released).length;
}

function open(query) {
  arrive(query);
  keepAwake(needed.signal);
}

beforeEach(() => {
  vi.useFakeTimers();
  locks = [];
  needed = new AbortController();
  navigator.wakeLock = { request: async () => locks[locks.push(new Lock()) - 1] };
});
afterEach(() => {
  needed.abort();
  vi.useRealTimers();
});

test.each(['pointerdown', 'click', 'keydown'])(
  'the lock is let go ten minutes after the last %s, and the next takes it again',
  async (type) => {
    const input = () => document.body.dispatchEvent(new Event(type));
    open('?mode=try');
    expect(await heldAfter(9)).toBe(1);
    input();
    expect([await heldAfter(9.9), await heldAfter(0.2), await heldAfter(480)]).toEqual([1, 0, 0]);
    input();
    expect(await heldAfter(0)).toBe(1);
    needed.abort();
    expect(await heldAfter(0)).toBe(0);
  },
);

test.each([
  ['Play', '', play, pause],
  ['Hands-free', '?mode=guide&rings=9', switchHandsFree, pauseHandsFree],
])('the ten minutes begin only when %s stops', async (_, query, start, stop) => {
  open(query);
  dispatch(start);
  expect(await heldAfter(45)).toBe(1);
  dispatch(stop);
  expect([await heldAfter(9.9), await heldAfter(0.2)]).toEqual([1, 0]);
});
