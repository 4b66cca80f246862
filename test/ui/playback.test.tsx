// @vitest-environment jsdom
import { act as flush, fireEvent, screen, within } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { progress } from '../../src/browser/clock';
import { pause } from '../../src/store/playback';
import { setReducedMotion } from '../../src/store/setup';
import { act, store } from '../../src/store/store';
import { press } from '../store/driver';
import { button, drawn, openPage, slider } from './page';

test('a step changes the toy, caption, counter, ring buttons and list together', async () => {
  const user = await openPage('?rings=3');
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

test('a screen reader hears each step, and nothing new during play', async () => {
  const user = await openPage('?rings=3');
  await user.keyboard('{ArrowRight}');
  expect(screen.getByTestId('announcer')).toHaveTextContent(
    'Taking ring 1 off; rings 3 and 2 on; 1 of 5 moves; Next: take ring 3 off',
  );
  await user.keyboard(' ');
  expect(screen.getByTestId('announcer')).toHaveTextContent(/^Playing$/);
});

test('the ring slider and Put on begin full runs', async () => {
  const user = await openPage('');
  fireEvent.change(slider('Rings'), { target: { value: 4 } });
  await user.click(screen.getByRole('radio', { name: 'Put on' }));
  expect([drawn(), slider('Move').max]).toEqual(['0000', '10']);
});

test('the list seeks on a click, shows log lines, and stays light at thousands of rows', async () => {
  const user = await openPage('?rings=4');
  const list = within(screen.getByRole('listbox'));
  await user.click(list.getByRole('option', { name: /^3\./ }));
  expect(drawn()).toBe('0100');
  await user.click(button('Log lines'));
  expect(list.getByRole('option', { selected: true })).toHaveTextContent(
    'Put OFF Ring<4> ---> [3]',
  );
  flush(() => press('1'.repeat(4000)));
  expect(slider('Move').max).toBe('4010');
  expect(list.getAllByRole('option').length).toBeLessThan(50);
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
    for (let step = 0; step < 100; step++) flush(() => progress.set(step / 100));
    return rendered.mock.calls.length;
  };
  flush(() => act(setReducedMotion, false));
  fireEvent.click(button('Step forward'));
  expect(sweep()).toBe(0);

  flush(() => progress.set(0));
  flush(() => act(pause));
  const picture = document.querySelector('svg[data-position]').innerHTML;
  expect(sweep()).toBe(5);
  flush(() => progress.set(0.5));
  await vi.waitFor(() =>
    expect(document.querySelector('svg[data-position]').innerHTML).not.toBe(picture),
  );
  expect(screen.getByTestId('caption')).toHaveTextContent('Drop ring 1 down through the slot.');
});

test('single-character keys can be turned off, and the arrows still work', async () => {
  const user = await openPage('?rings=3');
  await user.click(button('Settings'));
  await user.click(screen.getByRole('checkbox', { name: 'Single-character keys' }));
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

test('a render error shows a way back', async () => {
  const user = await openPage('?rings=3');
  vi.spyOn(console, 'error').mockImplementation(() => {});
  flush(() => store.setState({ tab: 'broken', notices: [{ kind: 'link', error: null }] }));
  expect(screen.getByRole('alert')).toHaveTextContent('Something went wrong');
  await user.click(button('Start a new run'));
  expect(drawn()).toBe('111111111');
});
