// @vitest-environment jsdom

import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { runBoth } from '../../src/store/recipe';
import { dispatch } from '../../src/store/store';
import { button, drawn, openPage } from './page';

async function openAt(chapter) {
  const user = await openPage('?mode=learn');
  await user.click(await screen.findByRole('button', { name: 'Chapters' }));
  await user.click(button(new RegExp(chapter)));
  return user;
}

const caption = () => screen.getByTestId('caption');

test('a clicker skips a task, goes back, and goes on from one that is done', async () => {
  const user = await openAt('The hand motion');
  await user.keyboard('{PageDown}{PageDown}{PageUp}');
  expect(caption()).toHaveTextContent('tap ring 1 to take it off');
  await user.keyboard('1{PageDown}');
  expect([caption().textContent, drawn()]).toEqual([expect.stringMatching(/put it on/), '1110']);
});

test('a blocked ring keeps the question, and closing Show me why keeps the focus', async () => {
  const user = await openAt('Take turns');
  await user.keyboard('4');
  expect(caption()).toHaveTextContent(/Ring 4 can’t move.*tap ring 2/);
  await user.click(button('Show me why'));
  await user.click(button('Close'));
  expect(button('Show me why')).toHaveFocus();
  await user.click(button('Previous'));
  expect(caption()).toHaveTextContent('Tap both rings that can move');
});

test('a recipe is written by keyboard, jams with an alert, and has a hint after two jams', async () => {
  const user = await openPage('?mode=learn&chapter=recipe');
  await screen.findByRole('button', { name: 'Run it' });
  async function choose(...names) {
    for (const name of names) {
      button(name).focus();
      await user.keyboard('{Enter}');
    }
  }
  await choose('Add rings 1 to n off', 'Run it');
  expect(screen.getByRole('alert')).toHaveTextContent('it would never end');
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull();
  await choose(
    /^Remove line 1/,
    'Add rings 1 to n−2 off',
    'Add ring n off',
    'Add rings 1 to n−1 off',
    'Run it',
  );
  expect([screen.getByRole('alert').textContent, drawn()]).toEqual([
    'It jams here. This line needs rings 1 to 4 all on, but rings 3, 2 and 1 are off.',
    '01000',
  ]);
  await choose('Hint');
  expect(caption()).toHaveTextContent(/^Line 3:/);
  await choose(
    /^Remove line 3/,
    'Add rings 1 to n−2 on',
    'Add rings 1 to n−1 off',
    'Run it',
    'Next',
  );
  await choose(
    'Add rings 1 to n−1 on',
    'Add rings 1 to n−2 off',
    'Add ring n on',
    'Add rings 1 to n−2 on',
    'Run it',
    'Next',
    'Run it',
  );
  expect(caption()).toHaveTextContent('This is recursion');
  expect(
    within(screen.getByRole('list', { name: 'The moves of each line' }))
      .getAllByRole('listitem')
      .at(-1),
  ).toHaveTextContent('85 + 1 + 85 + 170 = 341');

  // Move 101 is the fifteenth of fill(7), which begins with the 42 of fill(6) and the 21 of fill(5).
  act(() =>
    dispatch((state) => {
      const running = runBoth({ ...state, reducedMotion: false }, 9, 'off');
      return { ...running, playback: { ...running.playback, at: 100 } };
    }),
  );
  expect(screen.getByRole('list', { name: 'The calls under way' })).toHaveTextContent(
    /^clean\(9\)\W+fill\(7\)\W+fill\(6\)\W+fill\(5\)$/,
  );
  expect(caption()).toHaveTextContent('Now they really run');
});

test('the rule’s drill is not given away by the toy’s own marks', async () => {
  await openAt('The rule');
  expect(screen.getByRole('group', { name: 'The toy’s rings' }).innerHTML).not.toMatch(
    /can move|movable/,
  );
});

test('a notice hides none of a task’s words', async () => {
  await openPage('?mode=learn&rings=77');
  await screen.findByRole('button', { name: 'Chapters' });
  expect(caption()).toHaveTextContent(/cannot be “77”.*The aim is to free the bar.*Tap ring 1/);
});
