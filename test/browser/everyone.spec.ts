import { en } from '../../src/i18n/en';
import { zhHans } from '../../src/i18n/zhHans';
import { zhHant } from '../../src/i18n/zhHant';
import { expect, test } from './app';

/** Visits every tab, dialog and activity, and calls `look` at each. */
async function tour(app, page, words, look) {
  await expect(app.alert).toBeVisible();
  await look('a notice');
  await app.press(words.notices.dismiss);
  for (const tab of ['why', 'numbers', 'moves']) {
    await app.tab(words.tabs[tab]).click();
    await expect(page.getByRole('tabpanel')).not.toBeEmpty();
    await look(tab);
  }
  for (const dialog of [words.list.copy, words.header.settings, words.header.help]) {
    await app.press(dialog);
    await look(dialog);
    await page.keyboard.press('Escape');
  }
  const { controls, match, follow, header, help, lesson } = words;
  const presses = [controls.match, match.apply, follow.showHow, controls.tryIt, controls.hint];
  for (const name of presses) {
    await app.press(name);
    await look(name);
  }
  await page.keyboard.press('9');
  await look('a refusal');
  await app.press(header.help);
  await app.press(help.lesson);
  await app.press(lesson.next);
  await look('the lesson');
}

for (const [lang, words] of Object.entries({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant })) {
  for (const colorScheme of ['light', 'dark'] as const) {
    test(`no axe violation anywhere: ${lang}, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await app.open(`?lang=${lang}&step=20&count=paired&tab=none`);
      await tour(app, page, words, () => app.expectAccessible());
    });
  }

  // 640 × 360 is the desktop at 200% zoom.
  for (const [width, height] of [
    [320, 568],
    [640, 360],
  ]) {
    test(`nothing scrolls sideways or overflows the caption: ${lang}, ${width} px`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await app.open(`?lang=${lang}&start=111010101&tab=none`);
      await tour(app, page, words, async (place) => {
        const overflowing = await page.evaluate(() =>
          [...document.querySelectorAll('html, dialog, [role=tabpanel], [data-testid=caption]')]
            .filter(
              (box) =>
                box.scrollWidth > box.clientWidth ||
                (box.matches('[data-testid]') && box.scrollHeight > box.clientHeight + 2),
            )
            .map((box) => box.outerHTML.slice(0, 60)),
        );
        expect(overflowing, place).toEqual([]);
      });
    });
  }
}

test('the first screen fits on a desktop and a phone, and its controls stay put', async ({
  app,
  page,
}) => {
  for (const [width, height] of [
    [1280, 720],
    [390, 664],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await app.open('?step=2');
    const essentials = [
      app.toy,
      app.ring(9),
      app.ring(1),
      app.slider('Rings'),
      app.button('Match my toy'),
    ];
    for (const part of essentials) await expect(part).toBeInViewport({ ratio: 0.99 });
    const place = await app.button('Play').boundingBox();
    await app.moveRings('9');
    await expect(app.alert).toBeVisible();
    expect(await app.button('Play').boundingBox()).toEqual(place);
  }
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 414, height: 736 }, hasTouch: true, isMobile: true });
  test('every target is 44 px', async ({ app, page }) => {
    await app.open('?step=20&tab=none');
    await tour(app, page, en, async (place) => {
      const small = await page.evaluate(() =>
        [...document.querySelectorAll('button, input, select, [role=option]')]
          .filter(
            (target) =>
              target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44,
          )
          .map((target) => target.outerHTML.slice(0, 120)),
      );
      expect(small, place).toEqual([]);
    });
  });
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
    await reach(app.button('Done, next'), 'Space');
    await app.expectAt('111', '1 / 6');
    await reach(page.getByRole('listbox'), 'ArrowDown');
    await app.expectAt('110', '2 / 6');
    await reach(app.tab('Moves'), 'ArrowRight');
    await reach(app.button('Finish this call'), 'Enter');
    await app.expectAt('000', '6 / 6');
    await reach(app.button('Try it myself'), 'Enter', '2', '1', '3', '1', '2', '1');
    await expect(app.caption).toContainText('6 moves, the fewest possible');
    await page.keyboard.press('?');
    await reach(app.button('How it works'), 'Enter');
    await reach(app.button('Next'), 'Enter', 'Escape');
    await app.expectAt('000', '6 / 6');
  });
}
