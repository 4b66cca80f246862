// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, drawn, openPage } from './page';

const heading = () => screen.getByRole('heading', { level: 2 });

async function openLearn(query = '') {
  const user = await openPage(`?mode=learn${query}`);
  await screen.findByRole('button', { name: 'Skip' });
  return user;
}

test('a clicker turns the pages, and the last answer brings the focus to Next', async () => {
  const user = await openLearn();
  await user.keyboard('{PageDown}{PageDown}{PageUp}');
  expect(heading()).toHaveTextContent('Most rings are stuck');
  await user.keyboard('4');
  expect([drawn(), document.activeElement]).toEqual(['1110', button('Next')]);
  expect(screen.getByTestId('caption')).toHaveTextContent('The post of ring 2 stands in the slot');
});

test('the toy’s own marks do not give away which ring can move', async () => {
  const user = await openLearn();
  await user.keyboard('{PageDown}'.repeat(3));
  expect(heading()).toHaveTextContent('Which other ring can move?');
  expect(document.querySelector('[data-mark=way]')).toBeNull();
  expect(screen.queryByRole('button', { name: /can move/ })).toBeNull();
});

test('a recipe jams at a numbered line, and a needless fifth line is marked', async () => {
  const user = await openLearn('&chapter=recipe');
  const add = (card) => user.click(button(`Add ${card}`));
  await add('ring n off');
  await user.click(button('Run it'));
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Line 1: Ring 5 can’t move until rings 3, 2 and 1 are off.',
  );
  await user.click(button(/^Remove line 1/));
  for (const card of [
    'rings 1 to n−2 off',
    'ring n off',
    'rings 1 to n−2 on',
    'rings 1 to n−1 off',
    'rings 1 to n−2 on',
  ])
    await add(card);
  await user.click(button('Run it'));
  expect(screen.getByRole('alert')).toHaveTextContent('Line 5: The task is already done');
  expect(screen.getByRole('button', { current: 'step' })).toHaveAccessibleName(/^Remove line 5/);
});
