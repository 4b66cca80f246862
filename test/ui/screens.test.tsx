// @vitest-environment jsdom
// What matching, the guide, the game and Settings say.

import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { chooseCounting } from '../../src/store/preferences';
import { dispatch } from '../../src/store/store';
import { search } from '../referee';
import { button, drawn, openPage, radio, said, slider } from './page';

afterEach(() => vi.useRealTimers());

function stopTheDate(date) {
  vi.useFakeTimers({ toFake: ['Date'], now: date });
}

async function openMatching(query) {
  const user = await openPage(query);
  await user.click(button('Match my toy'));
  return [user, await screen.findByRole('textbox', { name: 'Position' })];
}

const ways = () =>
  ['Take off', 'Put on'].map(
    (name) => document.getElementById(radio(name).getAttribute('aria-describedby')).textContent,
  );

test('Share copies nothing while Position cannot be read', async () => {
  const [user, field] = await openMatching('?rings=5');
  const copy = vi.spyOn(navigator.clipboard, 'writeText');
  await user.type(field, '5 banana');
  await user.click(button('Share'));
  expect(screen.getByRole('alert')).toHaveTextContent('That can’t be read');
  expect(copy).not.toHaveBeenCalled();
  await user.clear(field);
  await user.type(field, '5 2');
  await user.click(button('Share'));
  expect(copy).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('start=10010'));
});

test.each(['single', 'paired'])(
  'in %s counting each way out gives the moves that a search does',
  async (count) => {
    const [user, field] = await openMatching('?rings=7');
    act(() => dispatch(chooseCounting, count));
    for (const position of ['1011010', '1000000', '1111111', '0000000']) {
      await user.clear(field);
      await user.type(field, position);
      const away = search(position, count);
      expect(ways()).toEqual(['0', '1'].map((end) => `${away.get(end.repeat(7))} moves`));
    }
    await user.type(field, 'x');
    expect(ways()).toEqual(['', '']);
  },
);

test('a way out that would first turn an untouched toy round says so, and gives no count', async () => {
  const [user] = await openMatching('');
  expect([drawn(), ways()]).toEqual(['111111111', ['341 moves', 'from all off']]);
  await user.click(radio('Put on'));
  expect([drawn(), ways()]).toEqual(['000000000', ['from all on', '341 moves']]);
});

test.each([
  [
    'start=100',
    'Put ring 1 on',
    'Yes, on: from here the way to all off begins by putting rings on. ',
  ],
  [
    'start=011&goal=on',
    'Take ring 1 off',
    'Yes, off: from here the way to all on begins by taking rings off. ',
  ],
  ['start=111', 'Take ring 1 off', ''],
])('a guide at %s begins with "%s", and says so if that seems wrong', async (query, move, word) => {
  await openPage(`?${query}&mode=guide`);
  await screen.findByRole('button', { name: 'Done, next' });
  expect(said()).toEqual([move, `${word}Never use force.`]);
});

test.each([
  ['single', '13121', '5 moves', ''],
  ['paired', '13121', '4 moves', ' Rings 1 and 2 together count as one.'],
])('a challenge in %s counting gives both scores', async (count, keys, own, pairs) => {
  stopTheDate(new Date(2026, 2, 14));
  const user = await openPage(`?rings=3&mode=try&moves=7&seconds=65&count=${count}`);
  await screen.findByRole('button', { name: 'Undo' });
  expect(said()[1]).toBe(`A challenge: the sender took 7 moves in 1:05.${pairs}`);
  await user.keyboard(keys);
  expect(said()).toEqual([
    'You win!',
    `You: ${own} in 0:00. The sender: 7 moves in 1:05.${pairs} New shortcut: rings 1 to 3.`,
  ]);
});

test('each of the earlier runs has its goal and its date, and opens again', async () => {
  stopTheDate(new Date(2026, 2, 14, 15, 9));
  const user = await openPage('?start=11010&goal=10011');
  await user.keyboard('1');
  vi.setSystemTime(new Date(2026, 2, 20));
  fireEvent.change(slider('Rings'), { target: { value: 3 } });
  await user.click(button('Settings'));
  const section = (await screen.findByRole('heading', { name: 'Earlier runs' })).parentElement;
  const run = within(section).getByRole('button');
  expect(run).toHaveTextContent(
    /^Watch · 1 move.*Goal: rings 5, 2 and 1 onMar 14, 2026, 3:09\sPM$/,
  );
  await user.click(run);
  expect([drawn(), screen.queryByRole('dialog')]).toEqual(['11011', null]);
});
