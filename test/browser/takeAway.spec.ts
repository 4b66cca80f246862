import { expect, test } from './app';

const clipboard = (page) => () => page.evaluate(() => navigator.clipboard.readText());

test.describe('with a clipboard', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('Copy gives the log or the short form', async ({ app, page }) => {
    await app.open('?rings=3&count=paired&tab=moves');
    await app.press('Copy');
    await expect.poll(clipboard(page)).toMatch(/^Start.*\nPut OFF Ring<1> ---> \[3, 2\]\n/);
    await app.hit(page.getByRole('radio', { name: /^Short/ }));
    await expect.poll(clipboard(page)).toBe('下1 下3 上1 下1、2');
  });

  test('Share gives a link to the same position and goal', async ({ app, page, baseURL }) => {
    await app.open('?rings=4&goal=on&lang=en');
    await app.moveRings('1211');
    await app.useTool('Share');
    await expect.poll(clipboard(page)).toBe(`${baseURL}?rings=4&start=0011&goal=on`);
  });
});

test('without one, the text is shown selected', async ({ app, page, baseURL }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open('?rings=1&tab=moves');
  const selected = () =>
    page
      .getByRole('textbox')
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  await app.useTool('Share');
  await expect.poll(selected).toBe(`${baseURL}?rings=1&tab=moves`);
  // On a phone it lies over More.
  while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  await app.press('Copy');
  await expect.poll(selected).toBe('Start ---> [1]\nPut OFF Ring<1> ---> []\nFinish ---> []');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a second tap on Share, while its sheet is open, leaves the clipboard alone', async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => {
      Object.assign(window, { shares: 0, copies: 0 });
      navigator.clipboard.writeText = async () => window.copies++;
      navigator.share = async () => {
        if (window.shares++ > 0) throw new DOMException('Still sharing', 'InvalidStateError');
        await new Promise(() => {});
      };
    });
    await app.open();
    await app.useTool('Share');
    await app.press('Share');
    await expect.poll(() => page.evaluate('shares')).toBe(2);
    await app.frames(2);
    expect(await page.evaluate('copies')).toBe(0);
  });

  test('closing a dialog within a dialog leaves the outer one open', async ({ app, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await app.open();
    await app.useTool('Share');
    await expect(page.locator('dialog')).toHaveCount(2);
    await app.hit(page.locator('dialog').last().getByRole('button', { name: 'Close' }));
    await expect(page.locator('dialog')).toHaveCount(1);
    await expect(app.button('Settings')).toBeVisible();
  });
});
