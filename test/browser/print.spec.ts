import { expect, test } from './app';

test('Print gives every move with its position, on two pages even from the dead end', async ({
  app,
  page,
}) => {
  await app.open('?start=100000000&tab=moves');
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await app.press('Print');
  expect(await page.evaluate('printed')).toBe(true);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(511);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem')).toHaveCount(511);
  const row = page.getByRole('listitem').nth(255);
  await expect(row).toHaveText('2569 off');
  const filled = await row
    .locator('i')
    .evaluateAll((dots) => dots.map(({ clientWidth }) => Number(clientWidth === 0)));
  expect(filled.join('')).toBe('010000000');
  await expect(app.toy).toBeHidden();
  // Safari prints CSS columns as one long one.
  const usesColumns = await page
    .locator('article, article :is(section, ol)')
    .evaluateAll((boxes) => boxes.some((box) => getComputedStyle(box).columnCount !== 'auto'));
  expect(usesColumns).toBe(false);
});

test('the dark theme prints just as the light one does', async ({ app, page }) => {
  await app.open('?rings=4');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem')).toHaveCount(10);
  async function sheetIn(theme) {
    await page.emulateMedia({ colorScheme: theme });
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    return page.screenshot();
  }
  expect((await sheetIn('light')).equals(await sheetIn('dark'))).toBe(true);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('listitem').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
});

test('the guide’s sheet follows the stride, on one page, and says what each step means', async ({
  app,
  page,
}) => {
  await app.open('?rings=9&mode=guide&stride=5');
  await page.evaluate(() => (window.print = () => {}));
  await app.press('Print');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(31);
  await expect(page.getByRole('definition').nth(6)).toHaveText(
    '1–3 off · 5 off · 1–3 on · 1–4 off',
  );
  await app.expectAccessible();
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('after I’m lost the guide’s sheet counts as the guide does, and marks the place', async ({
  app,
  page,
}) => {
  await app.open('?rings=5&mode=guide&stride=3');
  await app.press('Done, next');
  await app.press('I’m lost');
  await app.moveRings('31');
  await app.press('Start from here');
  await app.expectAt('11101', '0 / 22');
  await app.press('Done, next');
  await app.expectAt('11111', '1 / 22');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('li[aria-current] > small')).toHaveText('1');
  await expect(page.locator('li > small').last()).toHaveText('22');
});
