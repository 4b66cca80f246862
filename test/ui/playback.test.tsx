// @vitest-environment jsdom
import { act as flush, fireEvent, screen, within } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { progressOf } from '../../src/browser/clock';
import { moveBetween } from '../../src/core/move';
import { stagesOf } from '../../src/core/stages';
import { changeSettings, setReducedMotion } from '../../src/store/preferences';
import { selectDrawnMove } from '../../src/store/selectors';
import { dispatch, store } from '../../src/store/store';
import { press } from '../store/driver';
import { button, drawn, openPage, said, slider } from './page';

const progress = () => progressOf(selectDrawnMove(store.getState()));

test('a step changes the toy, caption, counter, ring buttons and list together', async () => {
  const user = await openPage('?rings=3&tab=moves');
  await screen.findByRole('listbox');
  await user.click(button('Step forward'));
  expect(drawn()).toBe('110');
  expect(screen.getByTestId('caption')).toHaveTextContent('Next: take ring 3 off');
  expect(slider('Move')).toHaveValue('1');
  expect(button(/^Ring 1/)).toHaveAccessibleName('Ring 1, off, can move');
  expect(button(/^Ring 2/)).toHaveAccessibleName('Ring 2, on, cannot move');
  expect(screen.getByRole('option', { current: 'step' })).toHaveAccessibleName(
    '2. Take ring 3 off; ring 2 on',
  );
});

test('a screen reader hears each step, the instruction first, and is told what the toy is like', async () => {
  const user = await openPage('?rings=3');
  await user.keyboard('{ArrowRight}');
  expect(screen.getByTestId('announcer')).toHaveTextContent(
    'Next: take ring 3 off; The way is clear for this ring.; rings 3 and 2 on; 1 of 5 moves',
  );
  expect(screen.getByRole('img', { name: /^The toy/ }).querySelector('desc')).toHaveTextContent(
    'steel loop',
  );
});

test('the ring slider and Put on begin full runs', async () => {
  const user = await openPage('');
  fireEvent.change(slider('Rings'), { target: { value: 4 } });
  await user.click(screen.getByRole('radio', { name: 'Put on' }));
  expect([drawn(), slider('Move').max]).toEqual(['0000', '10']);
});

test('the list seeks on a click, shows log lines, and stays light at thousands of rows', async () => {
  const user = await openPage('?rings=4&tab=moves');
  const list = within(await screen.findByRole('listbox'));
  await user.click(list.getByRole('option', { name: /^3\./ }));
  expect(drawn()).toBe('0100');
  await user.click(button('Log lines'));
  expect(
    within(screen.getByRole('listbox')).getByRole('option', { selected: true }),
  ).toHaveTextContent('Put OFF Ring<4> ---> [3]');
  flush(() => press('1'.repeat(4000)));
  expect(slider('Move').max).toBe('4010');
  expect(screen.getAllByRole('option').length).toBeLessThan(50);
});

test('within a move the toy is redrawn and React renders only as a named stage changes', async () => {
  const rendered = vi.fn();
  await openPage('?rings=3', (app) => (
    <Profiler id="page" onRender={rendered}>
      {app}
    </Profiler>
  ));
  const sweep = () => {
    rendered.mockClear();
    for (let step = 0; step < 100; step++) flush(() => progress().set(step / 100));
    return rendered.mock.calls.length;
  };
  flush(() => dispatch(setReducedMotion, false));
  fireEvent.click(button('Play'));
  expect(sweep()).toBe(0);

  flush(() => progress().set(0));
  fireEvent.click(button('Pause'));
  const picture = document.querySelector('svg[data-position]').innerHTML;
  expect(sweep()).toBe(8);
  const slot = stagesOf(moveBetween(0b111, 0b110)).find(({ name }) => name === 'slot');
  flush(() => progress().set(slot.from));
  await vi.waitFor(() =>
    expect(document.querySelector('svg[data-position]').innerHTML).not.toBe(picture),
  );
  expect(screen.getByTestId('caption')).toHaveTextContent('Drop ring 1 through the slot.');
});

test('single-character keys can be turned off, and the arrows still work', async () => {
  const user = await openPage('?rings=3');
  await user.click(button('Settings'));
  await user.click(await screen.findByRole('checkbox', { name: 'Single-character keys' }));
  await user.click(button('Close'));
  await user.keyboard('2h?');
  expect([drawn(), screen.queryByRole('dialog')]).toEqual(['111', null]);
  await user.keyboard('{ArrowRight}{ArrowRight}{Control>}z{/Control}');
  expect(drawn()).toBe('110');
});

test('a bad link is quoted as plain text, in the link’s language', async () => {
  await openPage('?start=<b>101</b>&lang=zh-TW');
  expect(screen.getByRole('alert')).toHaveTextContent('「start」不能是「<b>101</b>」');
  expect([drawn(), document.documentElement.lang]).toEqual(['111111111', 'zh-Hant']);
});

test('a render error shows a way back, which keeps the run', async () => {
  const user = await openPage('?rings=3&step=2');
  vi.spyOn(console, 'error').mockImplementation(() => {});
  flush(() => store.setState({ notices: [{ kind: 'link', error: null }] }));
  expect(screen.getByRole('alert')).toHaveTextContent('Something went wrong');
  store.setState({ notices: [] });
  await user.click(button('Try again'));
  expect(drawn()).toBe('010');
});

test('the first caption gives the goal, and each step its purpose', async () => {
  const user = await openPage('');
  const caption = screen.getByTestId('caption');
  expect(caption).toHaveTextContent(
    /^Nine rings, one bar, 341 movesAn old Chinese puzzle.*rings\.$/,
  );
  await user.click(button('Auto'));
  expect(caption).toHaveTextContent('in under a minute');
  await user.keyboard('{PageDown}'.repeat(8));
  expect(said()).toEqual([
    'Next: take ring 1 off',
    'Goal for now: get rings 1 to 7 all off, so that ring 9 can move.',
  ]);
  await user.keyboard('{End}');
  expect(caption).toHaveTextContent('85 + 1 + 85 + 170 = 341');
  expect(screen.queryByRole('tabpanel')).toBeNull();
  await user.click(button('Try three rings'));
  expect([drawn(), button('Try it myself').ariaPressed]).toEqual(['111', 'true']);
});

test('a pair that the cursor splits is explained', async () => {
  const user = await openPage('?step=4');
  await user.click(button('Settings'));
  await user.click(await screen.findByRole('checkbox', { name: /together as one/ }));
  expect(screen.getByTestId('counter')).toHaveTextContent('4 / 257');
  expect(screen.getByTestId('caption')).toHaveTextContent('they count as two moves');
});

test('on AZERTY the digits’ keys move rings without Shift, and 6 does not slow play', async () => {
  await openPage('?start=110000');
  fireEvent.keyDown(document.body, { key: '-', code: 'Digit6' });
  fireEvent.keyDown(document.body, { key: '&', code: 'Digit1' });
  expect([drawn(), slider('Speed').value]).toEqual(['010001', '3']);
  fireEvent.keyDown(document.body, { key: '1', code: 'Digit1', shiftKey: true });
  fireEvent.keyDown(document.body, { key: ')', code: 'Minus' });
  expect([drawn(), slider('Speed').value]).toEqual(['010000', '2']);
});

test('the Esc that ends a composition in Safari does not cancel the match', async () => {
  const user = await openPage('?rings=3');
  await user.click(button('Match my toy'));
  const field = await screen.findByRole('textbox', { name: 'Position' });
  fireEvent.keyDown(field, { key: 'Escape', keyCode: 229 });
  expect(field).toBeInTheDocument();
  fireEvent.keyDown(field, { key: 'Escape', keyCode: 27 });
  expect(field).not.toBeInTheDocument();
});

test.each([
  ['?rings=3&mode=try', '2{Home}', '111'],
  ['?rings=3&mode=try', '2{ArrowRight}{ArrowRight}', '110'],
  ['?rings=3&mode=guide', '{End}', '000'],
  ['?rings=3&mode=guide&step=2', '{Home}', '111'],
  ['?rings=3&mode=guide', '123', '010'],
  ['?rings=3&mode=guide', 'h {ArrowRight}', '111'],
])('at %s the keys %s lead to %s', async (address, keys, position) => {
  const user = await openPage(address);
  await user.keyboard(keys);
  expect(drawn()).toBe(position);
});

test('in the guide − and + change the pace, and in Show me how → and Space step the stages', async () => {
  const user = await openPage('?rings=3&mode=guide');
  await user.keyboard('++-');
  expect(await screen.findByRole('slider', { name: 'Pace' })).toHaveAttribute(
    'aria-valuetext',
    '4 s a move',
  );
  const stages = [];
  for (const key of ['h', ' ', '{ArrowRight}']) {
    await user.keyboard(key);
    stages.push(progress().get());
  }
  expect(stages[0] < stages[1] && stages[1] < stages[2]).toBe(true);
});

test('a key with no meaning on a screen says so, until the next move', async () => {
  const user = await openPage('?rings=3&mode=try');
  await user.keyboard('{End}');
  expect(screen.getByRole('alert')).toHaveTextContent(
    'End does nothing here. Press ? for this screen’s keys.',
  );
  await user.keyboard('1');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('what another tab saves is taken in, and is not written back', async () => {
  const user = await openPage('?rings=3&mode=try');
  await user.keyboard('1');
  const key = `chinese-rings/run/${store.getState().screen.run.id}`;
  await vi.waitFor(() => expect(localStorage.getItem(key)).toContain('"moves":"1"'));
  const run = JSON.parse(localStorage.getItem(key));
  localStorage.setItem(key, JSON.stringify({ ...run, moves: '13', touched: run.touched + 1 }));
  const writes = vi.spyOn(Storage.prototype, 'setItem');
  fireEvent(window, new Event('storage'));
  expect(drawn()).toBe('010');
  // A write that was waiting would be made now, as the tab's snapshot is.
  fireEvent(window, new Event('pagehide'));
  expect(writes.mock.contexts).not.toContain(localStorage);
});

test.each([
  ['?start=11111&mode=try', 'Five rings are on: an odd number, so move ring 1.'],
  ['?start=1100&mode=try', 'Two rings are on: an even number, so move ring 4.'],
  [
    '?start=000101100&goal=on&mode=try',
    'Count ring 9, and those on between it and the tip. Four rings are ticked: an even number, so move ring 4.',
  ],
])('at %s a hint says: %s', async (address, reason) => {
  const user = await openPage(address);
  await screen.findByRole('button', { name: 'Hint' });
  await user.keyboard('h');
  expect(screen.getByTestId('caption')).toHaveTextContent(reason);
});

test('a custom goal is shown, and only the main toy has a position or hoops', async () => {
  await openPage('?start=11010&goal=10011&mode=try');
  const [goal] = await screen.findAllByRole('img', { name: 'rings 5, 2 and 1 on' });
  expect(goal.closest('figure')).toHaveTextContent('Goal');
  expect(goal.closest('figure').querySelector('[data-position], [data-hoop]')).toBeNull();
});

test('with Mirror on, the check’s dots run as the toy does, and No leads to I’m lost', async () => {
  const user = await openPage('?start=1100000&mode=guide');
  flush(() => dispatch(changeSettings, { mirrored: true }));
  await user.click(await screen.findByRole('button', { name: 'Done, next' }));
  expect(screen.getByText('Does your toy look like this?').nextSibling).toHaveTextContent(
    '○○○ ○○● ○',
  );
  await user.click(button('No'));
  expect(await screen.findByText(/Your guide is here, at move 1\.$/)).toBeInTheDocument();
});
