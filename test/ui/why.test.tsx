// @vitest-environment jsdom
import { act as flush, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { play, tick } from '../../src/store/playback';
import { dispatch } from '../../src/store/store';
import { seek, toggleAuto } from '../../src/store/watch';
import { recurse, upTo } from '../referee';
import { button, drawn, openPage } from './page';

const all = (selector) => [...document.querySelectorAll(selector)];
const calls = () => all('[data-call]').map(({ dataset }) => dataset.call);
const movesLeft = () =>
  all('[data-call]').map(({ textContent }) => Number(/(\d+) moves? left/.exec(textContent)[1]));

/** For each caller, the line that holds its tag, as in "clean(9) at fill(n−2)". */
const waiting = () =>
  all('section[data-procedure] mark').flatMap((tag) => {
    const { procedure } = tag.closest('section').dataset;
    return tag.textContent
      .match(/\d/g)
      .map((n) => `${procedure}(${n}) at ${tag.previousElementSibling.textContent}`);
  });

async function openWhy(query) {
  const user = await openPage(`${query}&tab=why`);
  await screen.findByRole('list', { name: /calls under way/ });
  return user;
}

test.each(
  upTo(9).flatMap((rings) => [
    ['clean', rings],
    ['fill', rings],
  ]),
)(
  'at every move of %s(%i) the stack, the waiting lines and the moves left are the recursion’s',
  async (procedure, rings) => {
    await openWhy(`?rings=${rings}&start=${procedure === 'fill' ? 'off' : 'on'}`);
    const moves = [...recurse(procedure, rings)];
    moves.forEach(({ stack, ring, direction }, made) => {
      flush(() => dispatch(seek, made));
      const isWithin = (move, depth) =>
        move.stack.slice(0, depth + 1).join() === stack.slice(0, depth + 1).join();
      const left = stack.map(
        (_, depth) => moves.slice(made).filter((move) => isWithin(move, depth)).length,
      );
      const size = (call) => Number(/\d/.exec(call));
      const lines = stack
        .slice(1)
        .map(
          (call, at) =>
            `${stack[at]} at ${call.replace(/\d/, `n−${size(stack[at]) - size(call)}`)}`,
        );
      expect([calls(), movesLeft(), new Set(waiting())]).toEqual([stack, left, new Set(lines)]);
      const running = all('section[data-procedure] [aria-current]').map(({ textContent }) =>
        textContent.trim(),
      );
      expect(running).toEqual([`ring ${ring > 2 ? 'n' : ring} ${direction}`]);
    });
  },
);

test('a press on a bar finishes that call, and the button the one that it names', async () => {
  const user = await openWhy('?step=100');
  await user.click(button(/^fill\(6\)/));
  expect(drawn()).toBe('010111111');
  await user.click(button('Finish clean(1)'));
  expect(drawn()).toBe('010111110');
  await user.keyboard('{End}');
  expect([calls(), screen.getByText('85 + 1 + 85 + 170 = 341 moves')]).toEqual([
    [],
    expect.anything(),
  ]);
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('tabpanel')).toBeNull();
});

test.each([
  ['?rings=4&count=paired', ['clean(4)', 'clean(2)'], [7, 1]],
  ['?start=1000', ['fill(3)', 'fill(2)'], [5, 2]],
  ['?start=1111&goal=0100', ['clean(4)', 'clean(2)'], [3, 2]],
  ['?start=111&goal=110', ['clean(1)'], [1]],
])('%s begins in %j', async (query, stack, left) => {
  await openWhy(query);
  expect([calls(), movesLeft()]).toEqual([stack, left]);
});

test('in a detour no call leads to the move', async () => {
  const user = await openPage('?rings=3&mode=try');
  await user.keyboard('1113121');
  await user.click(await screen.findByRole('button', { name: 'Review' }));
  await user.click(screen.getByRole('tab', { name: 'Why' }));
  expect([await screen.findByText(/^No call leads here/), calls()]).toEqual([
    expect.anything(),
    [],
  ]);
});

test('while Play hurries, calls too brief to read are left out, and no line is lit', async () => {
  await openWhy('?step=50');
  flush(() => [toggleAuto, play, (state) => tick(state, 1)].forEach((action) => dispatch(action)));
  expect([calls(), all('section [aria-current]')]).toEqual([
    ['clean(9)', 'clean(7)', 'clean(6)'],
    [],
  ]);
});
