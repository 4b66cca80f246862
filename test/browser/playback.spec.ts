import { expect, test } from './app';

test('nine rings play off and on to the end', async ({ app }) => {
  await app.open();
  await app.slider('Speed').press('End');
  await app.press('Play');
  await app.expectAt('000000000', '341 / 341');
  await expect(app.caption).toContainText('The bar is free');
  await app.expectAccessible();
  await app.radio('Put on').check();
  await app.press('Play');
  await app.expectAt('111111111', '341 / 341');
  await expect(app.button('Play')).toBeVisible();
  await expect.poll(app.drawn).toBe('111111111');
});

test('at the usual speed the toy moves by hand motion, and Play at the end starts again', async ({
  app,
}) => {
  await app.open('?rings=2&step=2');
  await app.press('Play');
  await expect(app.caption).toContainText('Taking ring 2 off');
  await expect.poll(app.drawn, { intervals: [20] }).toBe('moving');
  await expect(app.caption).toContainText('The bar is free');
  await expect.poll(app.drawn).toBe('00');
});

test('paused or hidden, the toy holds still and no frame is asked for', async ({ app, page }) => {
  await page.addInitScript(() => {
    const ask = (window.askForFrame = requestAnimationFrame.bind(window));
    window.asked = 0;
    window.requestAnimationFrame = (callback) => (window.asked++, ask(callback));
  });
  const snapshot = async () => [await app.toy.innerHTML(), await page.evaluate('asked')];
  // A spring that is under way, such as the bracket's, may settle first.
  const expectStill = () =>
    expect(async () => {
      const before = await snapshot();
      await app.frames(30);
      expect(await snapshot()).toEqual(before);
    }).toPass({ timeout: 10_000 });
  await app.open('?step=5');
  await expectStill();
  await app.slider('Speed').press('Home');
  for (const stop of [() => app.press('Pause'), () => app.setHidden(true)]) {
    await app.press('Play');
    await expect.poll(app.drawn).toBe('moving');
    await stop();
    await expect(app.button('Play')).toBeVisible();
    await expectStill();
    expect(await app.drawn()).toBe('moving');
  }
});

test('a held key and changes in mid-move leave picture, caption and counter agreeing', async ({
  app,
  page,
}) => {
  await app.open();
  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await app.expectAt('111101111', '11 / 341');
  await expect(app.caption).toContainText('Next: take ring 2 off');
  await expect.poll(app.drawn).toBe('111101111');
  await app.press('Play');
  await app.slider('Rings').fill('4');
  await app.expectAt('1111', '0 / 10');
  await expect.poll(app.drawn).toBe('1111');
});

test('under reduced motion only resting positions are drawn', async ({ app, page }) => {
  await app.open('?rings=5');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.frames(2);
  await app.press('Step forward');
  await app.frames(10);
  expect(await app.drawn()).toBe('11110');
});

test('after the pointer, keys drive playback; reached by keyboard, a control keeps its own', async ({
  app,
  page,
}) => {
  await app.open();
  await app.slider('Rings').click();
  await page.keyboard.press('ArrowRight');
  await app.expectAt('11110', '1 / 21');
  await app.press('Reset');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await app.slider('Rings').focus();
  await page.keyboard.press('ArrowRight');
  await app.expectAt('111111', '0 / 42');
});

test('the list follows the cursor, but not against a person who scrolls it', async ({
  app,
  page,
}) => {
  await app.open('?step=200&tab=moves');
  const list = page.getByRole('listbox');
  await expect(list.getByRole('option', { selected: true })).toBeInViewport();
  await app.press('Auto');
  await app.slider('Speed').fill('6');
  await app.press('Play');
  await list.hover();
  await page.mouse.wheel(0, -20_000);
  await expect(app.button('Back to the present move')).toBeVisible();
  const made = Number(await app.slider('Move').inputValue());
  await expect
    .poll(async () => Number(await app.slider('Move').inputValue()))
    .toBeGreaterThan(made + 2);
  await expect(list.getByRole('option', { name: /^Start/ })).toBeInViewport();
  await app.press('Back to the present move');
  await expect(list.getByRole('option', { selected: true })).toBeInViewport();
  for (const jump of [() => app.press('Reset'), () => app.slider('Move').fill('300')]) {
    await list.hover();
    await page.mouse.wheel(0, 3000);
    await expect(app.button('Back to the present move')).toBeVisible();
    await jump();
    await expect(list.getByRole('option', { selected: true })).toBeInViewport();
    await app.press('Play');
  }
});

test('the scrubber keeps its range while it is held', async ({ app, page }) => {
  await app.open('?rings=3');
  for (const ring of '21') await page.keyboard.press(ring);
  const { x, y, width } = await app.slider('Move').boundingBox();
  await page.mouse.move(x + width / 2, y + 22);
  await page.mouse.down();
  await page.mouse.move(x, y + 22);
  await app.expectAt('111', '0 / 9');
  await page.mouse.up();
  await app.expectAt('111', '0 / 5');
});

test.describe('in a browser set to Traditional Chinese', () => {
  test.use({ locale: 'zh-HK' });
  test('the page is too, and a choice of another language is kept', async ({ app, page }) => {
    await app.open();
    await expect(app.caption).toContainText('一副框架，341');
    await page.getByRole('combobox').selectOption('zh-Hans');
    await expect(app.caption).toContainText('一副框架，341');
    await app.open();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  });
});

test('a newcomer presses Play, sees the whole solve in under a minute, and is led on', async ({
  app,
  page,
}) => {
  test.slow();
  await page.clock.install();
  await app.open();
  await expect(app.caption).toContainText('Nine rings, one bar, 341 moves');
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
  await expect(app.button('Auto')).toHaveAttribute('aria-pressed', 'true');
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.press('Play');
  await page.clock.runFor(40_000);
  await expect(app.button('Pause')).toBeVisible();
  await page.clock.runFor(19_000);
  await expect(app.caption).toContainText('85 + 1 + 85 + 170 = 341');
  await expect(page.getByTestId('pattern').getByText('Rings 1–8 off')).toBeVisible();
  await app.press('Put them back on');
  await app.expectAt('000000001', '1 / 341');
  await app.slider('Speed').fill('4');
  await expect(app.button('Auto')).toHaveAttribute('aria-pressed', 'true');
});

test('paired counting keeps the position, and counts and moves the pair as one', async ({
  app,
  page,
}) => {
  await app.open('?step=3');
  await app.useTool('Settings');
  await app.hit(page.getByRole('checkbox', { name: /rings 1 and 2 together/ }));
  await app.press('Close');
  await app.expectAt('111111011', '3 / 256');
  await expect(app.caption).toContainText('Next: take rings 1 and 2 off');
  await app.press('1+2 together');
  await app.expectAt('111111000', '4 / 256');
  await expect(page).toHaveURL(/count=paired&step=4/);
});
