// @vitest-environment jsdom
import { act as flush, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { setDraftRings } from '../../src/store/matching';
import { seek } from '../../src/store/playback';
import { act } from '../../src/store/store';
import { recurse, search, upTo } from '../referee';
import { button, drawn, openPage, slider } from './page';

const texts = (elements) => Array.from(elements, ({ textContent }) => textContent.trim());
const chain = () => screen.findByRole('list', { name: 'Why this move' });
const cells = (name) => texts(within(screen.getByRole('row', { name })).getAllByRole('cell'));

test('Why shows the stack and the running line of an independent recursion at every move', async () => {
  await openPage('?rings=6&tab=why');
  const goals = await chain();
  [...recurse('clean', 6)].forEach(({ ring, direction, stack }, index) => {
    flush(() => act(seek, index));
    expect(texts(goals.querySelectorAll('code'))).toEqual(stack);
    expect(goals.lastChild).toHaveTextContent(`ring ${ring} ${direction}`);
    const [procedure, n] = stack.at(-1).split(/[()]/);
    expect(
      document.querySelector(`[data-procedure=${procedure}] [aria-current]`),
    ).toHaveTextContent(
      Number(n) > 2 ? `n ${direction}` : new RegExp(`n=${n}:.*${ring} ${direction}`),
    );
  });
});

test('the chain reads from the top down', async () => {
  await openPage('?tab=why&step=1');
  expect(texts((await chain()).querySelectorAll('span')).join(' → ')).toBe(
    'Take all 9 off → first take 1–7 off → first take 1–5 off → first take 1–3 off → now take ring 3 off',
  );
});

test.each([
  ['start=10110', 'Take all 5 off'],
  ['start=00110&goal=on', 'Put all 5 on'],
  ['start=10110&goal=01001', 'Reach 01001'],
])('from %s the chain begins by naming the goal', async (link, goal) => {
  await openPage(`?tab=why&${link}`);
  expect((await chain()).querySelector('span')).toHaveTextContent(goal);
});

test('each call before its caller’s last says which ring it is for', async () => {
  await openPage('?tab=why&step=86');
  expect(texts((await chain()).querySelectorAll('small')).slice(0, 3)).toEqual([
    '',
    'so 8 can move',
    'so 7 can move',
  ]);
});

test.each([
  ['single', '21 moves', '21'],
  ['paired', '16 moves', '16'],
])('in %s counting, a chosen call is sought, counted and finished', async (count, size, end) => {
  const user = await openPage(`?tab=why&step=3&count=${count}`);
  await user.click(within(await chain()).getByRole('button', { name: /clean\(5\)/ }));
  expect(slider('Move')).toHaveValue('0');
  expect(screen.getByTestId('chosen-call')).toHaveTextContent(`clean(5) ${size}`);
  await user.click(button('Finish this call'));
  expect([drawn(), slider('Move').value]).toEqual(['111100000', end]);
});

test.each(['single', 'paired'])(
  'the figures in %s counting are those of a search',
  async (count) => {
    await openPage(`?start=101101100&tab=numbers&count=${count}`);
    const line = await screen.findByRole('list', { name: 'Every position is on one line' });
    const out = search('000000000', count);
    const rank = search('000000000').get('101101100');
    expect(cells(/^Gray code/).join('')).toBe('101101100');
    expect(cells(/^Binary/).join('')).toBe(rank.toString(2));
    expect(screen.getByTestId('rank')).toHaveTextContent(
      new RegExp(`= ${rank} ${rank} (single )?moves from all off`),
    );
    expect(texts(line.children)).toEqual([
      `you: ${out.get('101101100')}`,
      'all off 0',
      `all on ${out.get('111111111')}`,
      `dead end ${out.get('100000000')}`,
    ]);
    const counts = cells(new RegExp(`^${count}`, 'i')).map(Number);
    expect(counts).toEqual(upTo(9).map((n) => search('0'.repeat(n), count).get('1'.repeat(n))));
    expect(cells(/^Single/).map(Number)).toEqual(upTo(9).map((n) => Math.floor(2 ** (n + 1) / 3)));
    expect(screen.getByText(/^Nine rings come off in 341 moves, or 256 .*; 511 /)).toBeVisible();
  },
);

test('the lanes are filled just where each ring is on', async () => {
  await openPage('?rings=2&tab=numbers');
  const chart = await screen.findByRole('img', {
    name: 'Ring 2 moves 1 time. Ring 1 moves 1 time.',
  });
  const stretches = [...chart.firstChild.getAttribute('d').matchAll(/M(\S+) .*?H([\d.]+)/g)];
  expect(stretches.map(([, from, to]) => [Number(from), Number(to)])).toEqual([
    [-0.5, 0.5],
    [-0.5, 1.5],
  ]);
});

test.each(['moves', 'why', 'numbers'])('Try it myself gives nothing away in %s', async (tab) => {
  const user = await openPage(`?rings=5&step=1&tab=${tab}`);
  await vi.waitFor(() => expect(screen.getByRole('tabpanel')).toHaveTextContent('3 off'));
  expect(document.body.innerHTML).toMatch(/ring 3 off/i);
  await user.click(button('Try it myself'));
  expect(document.body.innerHTML).not.toMatch(/3 off|aria-current="step"|toward the goal/);
});

test.each(['moves', 'why', 'numbers'])(
  'at the finish, %s no longer says that moves are hidden',
  async (tab) => {
    const user = await openPage(`?rings=1&tab=${tab}`);
    await user.click(button('Try it myself'));
    expect(await screen.findByText(/^The moves ahead are hidden/)).toBeVisible();
    await user.click(button('Go to end'));
    expect(screen.queryByText(/^The moves ahead are hidden/)).toBeNull();
  },
);

test('while a toy of fewer rings is matched, the line leads to the goal of the match', async () => {
  const user = await openPage('?rings=8&goal=on&tab=numbers');
  await screen.findByRole('list', { name: 'Every position is on one line' });
  await user.click(button('Match my toy'));
  flush(() => act(setDraftRings, 5));
  expect(screen.queryByRole('alert')).toBeNull();
  await user.click(button(/^Ring 1/));
  expect(screen.getByText('toward the goal').parentElement).toHaveTextContent('Put ring 2 on');
  await user.click(screen.getByRole('radio', { name: 'Take off' }));
  expect(screen.getByText('toward the goal').parentElement).toHaveTextContent('Take ring 1 off');
});
