// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { search, upTo } from '../referee';
import { button, openPage } from './page';

const texts = (elements) => Array.from(elements, ({ textContent }) => textContent.trim());
const cells = (name) => texts(within(screen.getByRole('row', { name })).getAllByRole('cell'));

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
    const table = texts(
      screen.getByRole('table', { name: 'How many moves' }).querySelectorAll('td'),
    ).map(Number);
    const column = (name) => table.filter((_, at) => at % 2 === Number(name === 'paired'));
    const counts = column(count);
    expect(counts).toEqual(upTo(9).map((n) => search('0'.repeat(n), count).get('1'.repeat(n))));
    expect(column('single')).toEqual(upTo(9).map((n) => Math.floor(2 ** (n + 1) / 3)));
    const [single, paired] = ['single', 'paired'].map((way) => search('000000000', way));
    expect(screen.getByText(/^Nine rings come off/)).toHaveTextContent(
      `Nine rings come off in 341 moves, or 256 if rings 1 and 2 moved together count as one. From the dead end, where only ring 9 is on, it takes ${single.get('100000000')}, or ${paired.get('100000000')} counted that way.`,
    );
  },
);

test('the timeline’s lanes are filled just where each ring is on, and a step only uncovers them', async () => {
  const user = await openPage('?rings=3&step=1');
  const pattern = screen.getByTestId('pattern');
  const path = pattern.querySelector('path').getAttribute('d');
  // The positions are 110, 010, 011, 001 and 000.
  expect(
    Array.from(
      path.matchAll(/M(\d) (\d).*?H(\d)/g),
      ([, from, lane, to]) => `${3 - lane}: ${from}–${to}`,
    ),
  ).toEqual(['3: 0–1', '2: 0–3', '1: 2–4']);
  await user.click(button('Step forward'));
  expect([
    pattern.querySelector('path').getAttribute('d'),
    pattern.children[1].style.clipPath,
  ]).toEqual([path, 'inset(0 60% 0 0)']);
});

test('a game has no list, and shows no move ahead', async () => {
  const user = await openPage('?rings=5&tab=moves');
  await screen.findByRole('listbox');
  expect(document.body.innerHTML).toMatch(/ring 1 off/i);
  await user.click(button('Try it myself'));
  await screen.findByRole('button', { name: 'Undo' });
  expect(document.body.innerHTML).not.toMatch(/ring 1 off|role="tab"|can move/i);
});
