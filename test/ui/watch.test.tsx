// @vitest-environment jsdom
import { act as flush, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { land } from '../../src/store/playback';
import { selectPlaying } from '../../src/store/selectors';
import { dispatch, store } from '../../src/store/store';
import { button, chooseDevice, counter, drawn, openPage, said, slider } from './page';

const pointedAt = () =>
  Array.from(document.querySelectorAll('[data-mark=pointed]'), ({ dataset }) => dataset.ring);
const showMeHow = () => screen.queryByRole('button', { name: 'Show me how' });

test('only while paused within a run is the next ring pointed at, and Show me how offered', async () => {
  const user = await openPage('?rings=5');
  expect([pointedAt(), showMeHow()]).toEqual([[], null]);
  await user.keyboard('{ArrowRight}');
  expect([pointedAt(), screen.getByTestId('caption').lastChild]).toEqual([['3'], showMeHow()]);
  for (const control of ['Play', 'Go to end']) {
    fireEvent.click(button(control));
    expect([pointedAt(), showMeHow()]).toEqual([[], null]);
  }
});

test.each([
  ['H', (user) => user.keyboard('h')],
  ['the caption’s link', (user) => user.click(showMeHow())],
])('%s shows how the next move is made, and does not make it', async (_, ask) => {
  const user = await openPage('?rings=5');
  await user.click(button('Step forward'));
  await ask(user);
  expect(await screen.findByRole('button', { name: 'Next stage' })).toHaveFocus();
  expect(said()).toEqual(['Take ring 3 off', 'Draw the bar back until its tip is inside ring 3.']);
  await user.keyboard('{Escape}');
  expect([drawn(), counter(), pointedAt()]).toEqual(['11110', '1 / 21', ['3']]);
});

test('the bracket bears the name of the caption’s call, which opens Why', async () => {
  const user = await openPage('?step=100');
  expect(said()[1]).toContain('get rings 1 to 7 all on');
  await user.click(button('fill(7): see why'));
  expect(screen.getByRole('tab', { selected: true, name: 'Why' })).toHaveFocus();
  expect(await screen.findByRole('button', { name: /^fill\(7\) rings 1–7/ })).toBeInTheDocument();
  expect([counter(), screen.queryByRole('button', { name: /see why/ })]).toEqual([
    '100 / 341',
    null,
  ]);
});

test('a hurried solve is told by its goals, and no heading counts the rings left', async () => {
  chooseDevice({ reducedMotion: false });
  await openPage('');
  fireEvent.click(button('Play'));
  const headings = [];
  while (selectPlaying(store.getState())) {
    if (said()[0] !== headings.at(-1)) headings.push(said()[0]);
    flush(() => dispatch(land));
  }
  expect(headings).toEqual([
    'First, clear rings 1 to 7',
    'Ring 9 comes off',
    'Now put rings 1 to 7 back',
    'Now clear rings 1 to 6',
    'Ring 8 comes off',
    'Now put rings 1 to 6 back',
    'Now clear rings 1 to 5',
    'Ring 7 comes off',
    'Now put rings 1 to 5 back',
    'Now clear rings 1 to 6',
  ]);
});

test('under Auto, Speed gives the time of the whole run, and otherwise that of a move', async () => {
  chooseDevice({ reducedMotion: false });
  const user = await openPage('');
  const told = () => [slider('Speed').getAttribute('aria-valuetext'), slider('Speed').title];
  expect(told()).toEqual(['0:54 for the whole run', '0:54 for the whole run']);
  fireEvent.change(slider('Rings'), { target: { value: 3 } });
  expect(told()[0]).toBe('0:06 for the whole run');
  await user.click(button('Auto'));
  expect(told()).toEqual(['1.2 s a move', '1.2 s a move']);
});

test('on a phone Speed and Auto change places with the timeline', async () => {
  chooseDevice({ isLaptop: false });
  const user = await openPage('?rings=3');
  const shown = () =>
    [
      ['slider', 'Move'],
      ['slider', 'Speed'],
      ['button', 'Auto'],
    ]
      .filter(([role, name]) => screen.queryByRole(role, { name }))
      .map(([, name]) => name);
  expect(shown()).toEqual(['Move']);
  await user.click(button('Speed'));
  expect(shown()).toEqual(['Speed', 'Auto']);
  await user.click(button('Close'));
  expect(shown()).toEqual(['Move']);
});
