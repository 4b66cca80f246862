// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, drawn, openPage, said } from './page';

const heading = () => screen.getByRole('heading', { level: 2 });

async function openLearn(query = '') {
  const user = await openPage(`?mode=learn${query}`);
  await screen.findByRole('button', { name: 'Skip' });
  return user;
}

test('a clicker turns the pages, and the last answer brings the focus to Next', async () => {
  const user = await openLearn();
  await user.keyboard('{PageDown}{PageDown}{PageUp}');
  expect(heading()).toHaveTextContent('Try ring 4');
  await user.keyboard('4');
  expect([drawn(), document.activeElement]).toEqual(['1110', button('Next')]);
  expect(screen.getByTestId('caption')).toHaveTextContent(
    /The post of ring 2 stands in the slot.*the bar has to slide back to it\.$/,
  );
});

test('the toy’s own marks do not give away which ring can move', async () => {
  const user = await openLearn();
  await user.keyboard('{PageDown}'.repeat(3));
  expect(heading()).toHaveTextContent('Find the other ring');
  expect(document.querySelector('[data-mark=way]')).toBeNull();
  expect(screen.queryByRole('button', { name: /can move/ })).toBeNull();
});

test('a recipe jams at a numbered line, and a needless fifth line is marked', async () => {
  const user = await openLearn('&chapter=recipe');
  const add = (card) => user.click(button(`Add ${card}`));
  await add('ring n off');
  await user.click(button('Run it'));
  expect(screen.getByRole('alert')).toHaveTextContent(
    /^It stops at line 1Ring 5 can’t move until rings 3, 2 and 1 are off\.$/,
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
  expect(screen.getByRole('alert')).toHaveTextContent('It stops at line 5The task is already done');
  expect(screen.getByRole('listitem', { current: 'step' }).firstChild).toHaveAccessibleName(
    /^Remove line 5/,
  );
});

test('a tap on ring 1 is right, just after the words have named it', async () => {
  const user = await openLearn();
  await user.keyboard('{PageDown}{PageDown}');
  expect(said()).toEqual(['Tap ring 1', expect.stringContaining('One of them is always ring 1.')]);
  await user.click(button(/^Ring 1/));
  expect([drawn(), said()[0], screen.queryByRole('alert')]).toEqual(['01100', 'Tap ring 4', null]);
});

test('Previous from the recipe keeps the focus, so that a second press goes back again', async () => {
  const user = await openLearn('&chapter=recipe');
  button('Previous').focus();
  await user.keyboard('{Enter}');
  expect(heading()).toHaveTextContent('Now try your own toy');
  expect(button('Previous')).toHaveFocus();
  await user.keyboard('{Enter}');
  expect(screen.getByText('Round 1 of 3')).toBeInTheDocument();
});
