// @vitest-environment jsdom
import { act as flush, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { setReducedMotion } from '../../src/store/preferences';
import { chooseTab, seek } from '../../src/store/watch';
import { dispatch } from '../../src/store/store';
import { arrive } from '../store/driver';
import { everyPosition, flip, recurse, search, upTo } from '../referee';
import { button, drawn, openPage, slider } from './page';

const texts = (elements) => Array.from(elements, ({ textContent }) => textContent.trim());
const chain = () => screen.findByRole('list', { name: 'Why this move' });
const cells = (name) => texts(within(screen.getByRole('row', { name })).getAllByRole('cell'));

test('Why shows the stack and the running line of an independent recursion at every move', async () => {
  await openPage('?rings=6&tab=why');
  const goals = await chain();
  [...recurse('clean', 6)].forEach(({ ring, direction, stack }, index) => {
    flush(() => dispatch(seek, index));
    expect(texts(goals.querySelectorAll('code'))).toEqual(stack);
    expect(goals.lastChild).toHaveTextContent(`ring ${ring} ${direction}`);
    const [procedure, n] = stack.at(-1).split(/[()]/);
    expect(
      document.querySelector(`[data-procedure=${procedure}] [aria-current]`),
    ).toHaveTextContent(
      Number(n) > 2 ? `n ${direction}` : new RegExp(`n=${n}:.*${ring} ${direction}`),
    );
    const waitsAt = stack.slice(1).map((call, at) => {
      const [[inner, k], [outer, m]] = [call, stack[at]].map((name) => name.split(/[()]/));
      return `${outer} ${inner}(n−${m - k})`;
    });
    const tinted = Array.from(
      document.querySelectorAll('[data-waits=true] span'),
      (line) => `${line.closest('div').dataset.procedure} ${line.textContent}`,
    );
    expect(new Set(tinted)).toEqual(new Set(waitsAt));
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

test('each call has the reason of its line, and its moves as the sum of its own', async () => {
  await openPage('?tab=why&step=100');
  const goals = await chain();
  expect(texts(goals.querySelectorAll('small')).slice(0, 3)).toEqual([
    '',
    'so that rings 1 to 8 are all on: a smaller puzzle',
    'since ring 7 needs ring 6 on',
  ]);
  expect(texts(goals.querySelectorAll('i')).slice(0, 2)).toEqual([
    '85+1+85+170 = 341',
    '42+21+1+21 = 85',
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
    const table = texts(
      screen.getByRole('table', { name: 'How many moves' }).querySelectorAll('td'),
    ).map(Number);
    const column = (name) => table.filter((_, at) => at % 2 === Number(name === 'paired'));
    const counts = column(count);
    expect(counts).toEqual(upTo(9).map((n) => search('0'.repeat(n), count).get('1'.repeat(n))));
    expect(column('single')).toEqual(upTo(9).map((n) => Math.floor(2 ** (n + 1) / 3)));
    expect(screen.getByText(/^Nine rings come off in 341 moves, or 256 .*; 511 /)).toBeVisible();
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
    pattern.firstChild.style.clipPath,
  ]).toEqual([path, 'inset(0 60% 0 0)']);
});

/** Each move of the whole line, by the position before it: the calls that make it, and their turns. */
function lineOf(rings, goal) {
  const outward = goal === 'on';
  const calls = [
    ['fill', outward ? rings : rings - 1],
    ['clean', outward ? rings - 1 : rings],
  ];
  const moves = calls
    .filter(([, n]) => n > 0)
    .flatMap(([procedure, n]) => [...recurse(procedure, n)]);
  let position = (outward ? '0' : '1') + '0'.repeat(rings - 1);
  return moves.map((move) => {
    const before = position;
    position = flip(position, move.ring);
    return { ...move, before };
  });
}

/** A call's turn in its caller, read off the procedures' text; clean(n − 2) opens only clean(n). */
function turnOf(call, caller) {
  const [[procedure, n], [outer, m]] = [call, caller].map((name) => name.split(/[()]/));
  const step = `${outer}: ${procedure}(n−${m - n})`;
  if (['fill: fill(n−1)', 'clean: clean(n−2)'].includes(step)) return 'first';
  return ['fill: fill(n−2)', 'clean: clean(n−1)'].includes(step) ? 'finally' : 'then';
}

test('from every start of up to six rings, Why’s words are those of the independent recursion', async () => {
  await openPage('?tab=why');
  const goals = await chain();
  let lines = 0;
  for (const start of upTo(6).flatMap(everyPosition)) {
    for (const goal of ['off', 'on']) {
      const end = (goal === 'on' ? '1' : '0').repeat(start.length);
      if (start === end) continue;
      const ranks = search('0'.repeat(start.length));
      const line = lineOf(start.length, ranks.get(end) > ranks.get(start) ? 'on' : 'off');
      const at = line.findIndex(({ before }) => before === start);
      const ahead = line.slice(at, at + Math.abs(ranks.get(end) - ranks.get(start)));
      flush(() => arrive(`?start=${start}&goal=${goal}&tab=why`));

      const shown = Array.from(goals.querySelectorAll('button'), (row) => texts(row.children));
      const named = shown.filter(([, call]) => call);
      expect(named.map(([, call]) => call)).toEqual(
        named.length ? ahead[0].stack.slice(-named.length) : [],
      );
      named.forEach(([words, call, purpose], depth) => {
        const [procedure, n] = call.split(/[()]/);
        expect(words).toMatch(procedure === 'fill' ? /put .* on$/i : /take .* off$/i);
        const turn = depth > 0 ? turnOf(call, named[depth - 1][1]) : undefined;
        expect(/^(first|then|finally)/.exec(words)?.[0], `${start} ${call}`).toBe(turn);
        const bigger = ahead.find(({ ring }) => ring > Number(n))?.ring;
        expect([undefined, String(bigger)]).toContain(
          /ring (\d) (can move|needs)/.exec(purpose)?.[1],
        );
        lines++;
      });
    }
  }
  expect(lines).toBeGreaterThan(500);
});

test('moves that led toward an earlier goal are a detour, not moves made by hand', async () => {
  const user = await openPage('?start=0110&step=2&tab=why');
  await user.click(screen.getByRole('radio', { name: 'Put on' }));
  flush(() => dispatch(setReducedMotion, false));
  fireEvent.click(button('Step back'));
  expect(await chain()).toHaveTextContent('part of a detour');
});

test.each(['moves', 'why', 'numbers'])(
  'Predict holds back the next move in %s, until the next press',
  async (tab) => {
    const user = await openPage('?rings=5&step=1&tab=why');
    await user.click(await screen.findByRole('checkbox', { name: 'Predict' }));
    flush(() => dispatch(chooseTab, tab));
    await waitFor(() => expect(screen.getByRole('tabpanel')).not.toHaveTextContent('Loading'));
    expect(screen.getByTestId('caption')).toHaveTextContent(/^What comes next\?Press the ring/);
    expect(document.body.textContent).not.toMatch(/(ring|↓) 3 off|toward the goal/);
    await user.keyboard('{PageDown}');
    expect(drawn()).toBe('11010');
  },
);

test('a game has no list, and shows no move ahead', async () => {
  const user = await openPage('?rings=5&tab=moves');
  await screen.findByRole('listbox');
  expect(document.body.innerHTML).toMatch(/ring 1 off/i);
  await user.click(button('Try it myself'));
  await screen.findByRole('button', { name: 'Undo' });
  expect(document.body.innerHTML).not.toMatch(/ring 1 off|role="tab"|can move/i);
});
