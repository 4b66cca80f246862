import { WORDS } from '../words';
import { appOn, expect, test } from './app';
import { tour } from './tour';

const { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant } = WORDS;

for (const [lang, words, colorScheme] of [
  ['en', en, 'light'],
  ['en', en, 'dark'],
  ['zh-Hans', zhHans, 'light'],
  ['zh-Hant', zhHant, 'dark'],
] as const) {
  test(`no axe violation anywhere: ${lang}, ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await app.open(`?lang=${lang}&step=20&count=paired&tab=none`);
    await tour(app, page, words, () => app.expectAccessible());
  });
}

/** As a browser's translation does: each text node gives way to a font element. */
function translatePage() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found) {
    if (!text.data.trim() || text.parentElement.closest('font, textarea, script, style')) continue;
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

test('a translated page keeps working, and shows just what an untranslated one does', async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  const plain = await browser.newPage({ baseURL: test.info().project.use.baseURL, locale: 'en' });
  const seen = [];
  for (const [own, tab] of [
    [appOn(plain), plain],
    [app, page],
  ]) {
    await tab.emulateMedia({ reducedMotion: 'reduce' });
    await tab.addInitScript(() => {
      window.setInterval = () => 0;
      // Learn draws its positions from the time.
      Date.now = () => 1;
    });
    await own.open('?step=20&tab=none');
    const texts = [];
    async function look() {
      await expect(tab.locator('[data-testid=announcer]:empty')).toHaveCount(0);
      texts.push(await tab.locator('main').textContent());
      if (tab === page) await tab.evaluate(translatePage);
    }
    await tour(own, tab, en, look);
    await own.press('Watch');
    for (const name of ['Why', 'Numbers']) {
      await own.tab(name).click();
      for (const key of ['PageDown', 'PageDown', 'PageDown', '1', 'End', 'Home']) {
        await tab.keyboard.press(key);
        await look();
      }
    }
    seen.push(texts);
  }
  await plain.close();
  expect(seen[1]).toEqual(seen[0]);
});

for (const forcedColors of ['none', 'active'] as const) {
  test(`the journeys work by keyboard alone, with visible focus; forced colours: ${forcedColors}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    async function reach(control, ...keys) {
      await control.waitFor();
      for (let tabs = 0; tabs < 80; tabs++) {
        if (await control.evaluate((element) => element === document.activeElement)) break;
        await page.keyboard.press('Tab');
      }
      await expect(control).toBeFocused();
      await expect(control).toHaveCSS('outline-style', 'solid');
      for (const key of keys) await page.keyboard.press(key);
    }
    await app.open();
    await reach(app.button('Match my toy'), 'Enter');
    await reach(app.slider('Rings'), 'Home', 'ArrowRight', 'ArrowRight');
    await reach(app.ring(2), 'Space');
    await reach(app.button('Start from here'), 'Enter');
    await reach(app.button('Show me how'), 'Enter');
    await expect(app.button('Next stage')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(app.button('Done, next')).toBeFocused();
    await page.keyboard.press('Space');
    await app.expectAt('111', '1 / 6');
    await reach(app.button('Watch'), 'Enter');
    await reach(app.slider('Rings'), 'Home', 'ArrowRight', 'ArrowRight');
    await reach(app.tab('Moves'), 'Enter');
    await reach(page.getByRole('listbox'), 'ArrowDown', 'ArrowDown', 'ArrowDown');
    await app.expectAt('011', '3 / 5');
    await reach(app.tab('Moves'), 'ArrowRight');
    await reach(page.locator('[data-call] button').last(), 'Enter');
    await app.expectAt('000', '5 / 5');
    await reach(app.button('Try it myself'), 'Enter', '1', '3', '1', '2', '1');
    await expect(app.caption).toContainText('5 moves, the fewest possible');
    await reach(app.button('Next level'), 'Enter', '2', '?');
    await reach(app.button('Close'), 'Escape');
    await reach(app.button('Learn'), 'Enter');
    await reach(app.button('Take turns'), 'Enter', 'Escape');
    await app.expectAt('1101');
  });
}
