// @vitest-environment jsdom
import { act as flush, fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { land, play, tick } from '../../src/store/playback';
import { dispatch } from '../../src/store/store';
import { seek, toggleAuto } from '../../src/store/watch/watch';
import { recurse, upTo } from '../referee';
import { button, chooseDevice, counter, drawn, openPage, radio, said } from './page';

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

/** As in "clean: fill(n−2)". */
const lit = () =>
  all('section[data-procedure] [aria-current] code')
    .map((line) => `${line.closest('section').dataset.procedure}: ${line.textContent}`)
    .join();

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

test('a press on a bar finishes that call', async () => {
  const user = await openWhy('?step=100');
  await user.click(button(/^fill\(6\)/));
  expect(drawn()).toBe('010111111');
  await user.click(button(/^clean\(1\)/));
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

test.each([
  [
    '2',
    'detour + ring 2 on + clean(3) + ring 5 off + fill(3) + clean(4)',
    '1 + 1 + 5 + 1 + 5 + 10 = 23 moves',
    '23 / 23',
  ],
  ['', 'clean(3) + ring 5 off + fill(3) + clean(4)', '5 + 1 + 5 + 10 = 21 moves', '21 / 21'],
])(
  'after the hand moves "%s" the closing sum is the counter’s',
  async (keys, names, sum, count) => {
    const user = await openWhy('?rings=5');
    await user.keyboard(`${keys}{End}`);
    expect([screen.getByText(names).nextSibling.textContent, counter()]).toEqual([sum, count]);
  },
);

test('after a wrong move a press on a bar still ends just where its call does', async () => {
  const user = await openWhy('?rings=5');
  await user.keyboard('2{ArrowRight}');
  await user.click(button(/^clean\(3\)/));
  expect([drawn(), counter()]).toEqual(['11000', '7 / 23']);
});

test.each(['By move', 'By line'])(
  '%s, a ring that is still moving is among its call’s moves left',
  async (step) => {
    chooseDevice({ reducedMotion: false });
    await openWhy('?rings=3&step=4');
    fireEvent.click(radio(step));
    fireEvent.click(button('Step forward'));
    expect([drawn(), calls(), movesLeft()]).toEqual(['000', ['clean(3)', 'clean(2)'], [1, 1]]);
  },
);

describe('by line', () => {
  const seen = () => [calls().join(' '), lit(), drawn(), ...said()];

  async function openByLine(query) {
    const user = await openWhy(query);
    expect(radio('By move')).toBeChecked();
    await user.click(radio('By line'));
    return user;
  }

  /** Each line's stack, lit line, position, heading and detail. */
  const CLEAN_THREE = `
    clean(3) | | 111 | Take rings 1 to 3 off | clean(3) is a call: the task of getting rings 1 to 3 off, by following the lines of clean(n).
    clean(3) clean(1) | clean: clean(n−2) | 111 | First take ring 1 off | Ring 3 needs ring 1 off, so clean(3) calls clean(1).
    clean(3) clean(1) | clean: ring 1 off | 110 | Take ring 1 off | clean(1) is small enough to need no other call.
    clean(3) | clean: clean(n−2) | 110 | Ring 1 is off | clean(1) is done and returns. clean(3) goes on from where it waited.
    clean(3) | clean: ring n off | 010 | Take ring 3 off | The way is clear, so clean(3) moves ring 3.
    clean(3) fill(1) | clean: fill(n−2) | 010 | Now put ring 1 on | Ring 2 is next, and clean starts from all on, so clean(3) calls fill(1).
    clean(3) fill(1) | fill: ring 1 on | 011 | Put ring 1 on | fill(1) is small enough to need no other call.
    clean(3) | clean: fill(n−2) | 011 | Ring 1 is on | fill(1) is done and returns. clean(3) goes on from where it waited.
    clean(3) clean(2) | clean: clean(n−1) | 011 | Now take rings 1 and 2 off | Ring 3 is done, and the rest remain, so clean(3) calls clean(2).
    clean(3) clean(2) | clean: ring 2 off | 001 | Take ring 2 off | clean(2) is small enough to need no other call.
    clean(3) clean(2) | clean: ring 1 off | 000 | Take ring 1 off | clean(2) is small enough to need no other call.
    clean(3) | clean: clean(n−1) | 000 | Rings 1 and 2 are off | clean(2) is done and returns. clean(3) has no line left.
    | | 000 | Rings 1 to 3 are off | clean(3) is done and returns.`
    .trim()
    .split('\n')
    .map((row) => row.split('|').map((cell) => cell.trim()));

  test.each([
    ['the buttons', 'Step forward', 'Step back'],
    ['a clicker', '{PageDown}', '{PageUp}'],
    ['a clicker that sends arrows', '{ArrowDown}', '{ArrowUp}'],
    ['the arrows', '{ArrowRight}', '{ArrowLeft}'],
  ])(
    'each press of %s is a call, a move or a return, and back retraces them',
    async (_, on, back) => {
      const user = await openByLine('?rings=3');
      for (const [control, name, lines] of [
        [on, 'Step forward', CLEAN_THREE],
        [back, 'Step back', CLEAN_THREE.toReversed()],
      ]) {
        for (const line of lines) {
          expect(seen()).toEqual(line);
          expect(button(name).ariaDisabled).toBe(line === lines.at(-1) ? 'true' : null);
          await (control === name ? user.click(button(name)) : user.keyboard(control));
        }
        expect(seen()).toEqual(lines.at(-1));
      }
    },
  );

  test('a screen reader hears each line, and the position only after a move', async () => {
    const user = await openByLine('?rings=3');
    let made = 0;
    for (const [, litLine, , ...caption] of CLEAN_THREE) {
      const heard = screen.getByTestId('announcer').textContent.split('; ');
      const position = [expect.stringMatching(/rings? /), `${made + 1} of 5 moves`];
      const isMove = litLine.includes('ring');
      expect(heard).toEqual([...caption, ...(isMove ? position : [])]);
      made += Number(isMove);
      await user.keyboard('{PageDown}');
    }
  });

  test('a goal that cuts a call short says so, and clears the stack', async () => {
    const user = await openByLine('?start=1111&goal=0100');
    await user.keyboard('{PageDown}'.repeat(5));
    expect(seen().slice(0, 3)).toEqual(['clean(4)', 'clean: ring n off', '0100']);
    await user.keyboard('{PageDown}');
    expect(seen()).toEqual([
      '',
      '',
      '0100',
      'Goal reached!',
      'The goal is reached, so the calls under way stop here.',
    ]);
  });

  test('in paired counting a pair is one line', async () => {
    const user = await openByLine('?rings=2&count=paired');
    await user.keyboard('{PageDown}');
    expect(seen().slice(1, 4)).toEqual([
      'clean: ring 2 off,clean: ring 1 off',
      '00',
      'Take rings 1 and 2 off',
    ]);
  });

  test('Play is the same either way', async () => {
    chooseDevice({ reducedMotion: false });
    await openWhy('?rings=4');
    const [byMove, byLine] = ['By move', 'By line'].map((step) => {
      for (const control of [radio(step), button('Reset'), button('Play')])
        fireEvent.click(control);
      return upTo(10).map(() => {
        const frame = seen();
        flush(() => dispatch(land));
        return frame;
      });
    });
    expect(new Set(byMove.map(([, , position]) => position)).size).toBe(10);
    expect(byLine).toEqual(byMove);
  });

  test('once Why is closed a step is a move again', async () => {
    const user = await openByLine('?rings=3');
    await user.keyboard('{Escape}{PageDown}');
    expect(drawn()).toBe('110');
  });
});
