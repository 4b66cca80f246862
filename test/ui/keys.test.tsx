// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { button, drawn, openPage, radio, said, slider } from './page';

const tab = (name) => screen.getByRole('tab', { name });
const overflow = (box) => vi.spyOn(box, 'scrollHeight', 'get').mockReturnValue(2000);

/** Whether the key is left to the browser. */
const isLeftAlone = (key) => fireEvent.keyDown(document.activeElement, { key });

test.each([
  ['Watch', '?rings=3', '', true],
  ['the guide', '?rings=3&mode=guide', '', true],
  ['Show me how', '?rings=3&mode=guide', 'h', true],
  ['Learn', '?mode=learn', '', true],
  ['the game', '?rings=3&mode=try', '1', false],
])('in %s ↓ and ↑ do what PageDown and PageUp do', async (_, query, first, goesOn) => {
  const user = await openPage(query);
  await screen.findByTestId('caption');
  const look = () => [drawn(), ...said()];
  async function after(keys) {
    await user.keyboard(keys);
    return look();
  }
  const before = look();
  const start = first ? await after(first) : before;
  if (!goesOn) return expect(await after('{ArrowUp}')).toEqual(before);
  const paged = [await after('{PageDown}'), await after('{PageUp}')];
  expect(paged[0]).not.toEqual(start);
  return expect([await after('{ArrowDown}'), await after('{ArrowUp}')]).toEqual(paged);
});

test.each([
  ['a slider', () => slider('Speed')],
  ['a radio button', () => radio('By move')],
])('%s keeps ↓ when it was reached by keyboard, and not after a click', async (_, control) => {
  const user = await openPage('?rings=3&tab=why');
  await screen.findByRole('radio', { name: 'By move' });
  control().focus();
  expect([isLeftAlone('ArrowDown'), drawn()]).toEqual([true, '111']);
  expect([isLeftAlone('PageDown'), drawn()]).toEqual([false, '110']);
  await user.click(control());
  expect([isLeftAlone('ArrowDown'), drawn()]).toEqual([false, '010']);
});

test.each([
  ['page', () => document.documentElement],
  ['panel', () => screen.getByRole('tabpanel')],
])('a %s that scrolls keeps ↓ and ↑, and PageDown still steps', async (_, box) => {
  await openPage('?rings=3&step=1&tab=numbers');
  screen.getByRole('tabpanel').focus();
  overflow(box());
  expect([isLeftAlone('ArrowDown'), isLeftAlone('ArrowUp'), drawn()]).toEqual([true, true, '110']);
  expect([isLeftAlone('PageDown'), drawn()]).toEqual([false, '010']);
});

test.each(['Moves', 'Why', 'Numbers'])(
  'the focus stays on the tab %s as it opens, and as Esc or the button closes it',
  async (name) => {
    const user = await openPage('?rings=3');
    tab(name).focus();
    for (const close of [
      () => user.keyboard('{Escape}'),
      () => user.click(button('Hide the panel')),
    ]) {
      await user.keyboard('{Enter}');
      expect(screen.getByRole('tab', { selected: true, name })).toHaveFocus();
      await close();
      expect(screen.queryByRole('tabpanel')).toBeNull();
      expect(tab(name)).toHaveFocus();
    }
  },
);
