import { lineOfCard } from '../../src/core/recipe';
import { WORDS } from '../words';
import { flip, isUp, mayMove, search, upTo } from '../referee';
import { expect, test } from './app';

const [en, zhHans, zhHant] = Object.values(WORDS).map(({ course }) => course);

const LANGUAGES = Object.entries({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

test.use({ serviceWorkers: 'block' });

const ringsWhere = (position, holds) =>
  upTo(position.length).filter((ring) => holds(position, ring));

/** Walks the whole course, with each answer read from the toy. `look` is called at each new sight. */
async function walk(app, page, words, { ring, button, look }) {
  const position = () => app.toy.getAttribute('data-position');
  const main = page.getByTestId('go-on');
  async function round(rings, onward = words.next) {
    await look();
    await expect(main).toHaveAttribute('aria-disabled', 'true');
    for (const each of rings) await ring(each);
    await goOn(onward);
  }
  async function goOn(name = words.next) {
    await expect(main).toHaveText(name);
    await look();
    await button(main);
  }

  await expect(app.caption).toContainText(words.asks.parts[0][0]);
  await ring(3);
  await round([1]);
  await round(ringsWhere(await position(), (at, each) => !isUp(at, each)));
  await expect(page.getByRole('img', { name: words.holding })).toBeVisible();
  await goOn();
  for (const each of [1, 1, 2, 2]) await round([each]);
  await ring(6);
  await expect(app.alert).toBeVisible();
  await round([4, 1]);
  for (const at of upTo(3)) {
    await round(ringsWhere(await position(), mayMove), at < 3 ? words.another : words.next);
  }
  async function toward(digit, moves) {
    let at = await position();
    const away = search(digit.repeat(at.length));
    return upTo(moves ?? away.get(at)).map(() => {
      const [next] = ringsWhere(
        at,
        (from, each) => mayMove(from, each) && away.get(flip(from, each)) < away.get(from),
      );
      at = flip(at, next);
      return next;
    });
  }

  await ring(1);
  await look();
  for (const each of '214') await ring(each);
  await page.reload();
  await app.expectAt('0100');
  await round('1213121', words.again);
  await round('2141213121');
  for (const at of upTo(3)) await round(await toward('0', 1), at < 3 ? words.another : words.next);
  await round(await toward('0'));
  await round(await toward('1'));
  for (const at of upTo(3)) await round(await toward('1', 1), at < 3 ? words.another : words.next);
  for (const each of [8, 3]) await ring(each);
  await app.expectAt('101111011');
  await main.focus();
  await goOn();
  await round(await toward('0', 3));
  await goOn();

  const { add, card, run } = words.recipe;
  for (const cards of [
    ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'],
    ['n-1 on', 'n-2 off', 'ring on', 'n-2 on'],
  ]) {
    await button(app.button(run));
    await expect(app.alert).toBeVisible();
    await look();
    for (const each of cards) await button(app.button(add(card(lineOfCard(each)))));
    await page.reload();
    await button(app.button(run));
    await look();
    await button(app.button(words.next));
  }
  await button(app.button(run));
  await app.expectAt('000000000');
  await look();
  await button(app.button(words.play));
  await app.expectAt('11111');
  await expect(page.getByRole('button', { name: '1–4' })).toBeVisible();
}

test.describe('by touch', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });
  for (const [language, words] of LANGUAGES) {
    test(`the whole course in ${language} never scrolls, and its main button keeps still`, async ({
      app,
      page,
    }) => {
      test.slow();
      await app.open(`?mode=learn&lang=${language}`);
      const tops = [];
      const overflow = () =>
        page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth, scrollHeight];
        });
      await walk(app, page, words, {
        ring: (ring) => app.hit(page.locator(`button[data-ring="${ring}"]`)),
        button: app.hit,
        async look() {
          for (const [width, height] of [
            [664, 390],
            [390, 664],
          ]) {
            await page.setViewportSize({ width, height });
            await expect.poll(overflow).toEqual([width, height]);
          }
          for (const main of await page.getByTestId('go-on').all())
            tops.push((await main.boundingBox()).y);
        },
      });
      // A button that has just been pressed is drawn a pixel lower.
      expect(Math.max(...tops) - Math.min(...tops)).toBeLessThanOrEqual(1);
    });
  }
});

test('the whole course by keyboard, with nothing for axe to find', async ({ app, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open();
  await app.button('Learn').press('Enter');
  const checked = new Set();
  await walk(app, page, en, {
    ring: (ring) => page.keyboard.press(String(ring)),
    async button(button) {
      // The way on must have the focus by itself.
      if (!(await button.getAttribute('data-testid'))) await button.focus();
      await expect(button).toBeFocused();
      await page.keyboard.press('Enter');
    },
    async look() {
      const parts = await page.locator('main :not(svg *, [data-ring], [data-ring] *)').count();
      const sight = `${await page.locator('main h2').textContent()} ${parts}`;
      if (!checked.has(sight)) await app.expectAccessible();
      checked.add(sight);
    },
  });
});

test('it loads when asked for, and anyone may skip, pick a chapter, leave and return', async ({
  app,
  page,
}) => {
  await app.open('?rings=4');
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => /course/i.test(name)),
    );
  expect(await loaded()).toEqual([]);
  await app.press('Learn');
  await app.moveRings([1]);
  expect(await loaded()).toHaveLength(1);
  await app.press('Skip');
  await expect(app.caption).toContainText('Tap every ring that is off');
  await app.press('Chapters');
  await app.expectAccessible();
  await app.press('6 Back on');
  await app.moveRings([1, 2]);
  await page.goBack();
  await app.expectAt('1111', '0 / 10');
  await app.press('Learn');
  await app.expectAt('011');
});

for (const [language, words] of LANGUAGES) {
  test(`the card in ${language} is light, and one page of A4 or Letter either way up`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await app.open(`?mode=learn&lang=${language}`);
    await page.evaluate(() => (window.print = () => {}));
    await app.press(words.print);
    const card = page.getByRole('dialog');
    await expect(card).toContainText(/http:\/\/127\.0\.0\.1:\d+\/\?mode=learn/);
    await expect(card).toContainText(words.card.chant[1]);
    const numeral = (ring) => card.locator(`figure [data-tag="${ring}"] circle`).first();
    await expect(numeral(3)).toHaveCSS('fill', 'rgb(92, 61, 8)');
    await expect(numeral(1)).toHaveCSS('fill', 'rgb(247, 242, 232)');
    await app.expectAccessible();
    // The browser's own Print gives the card too.
    await page.keyboard.press('Escape');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('heading', { name: words.card.title })).toBeVisible();
    for (const format of ['A4', 'Letter']) {
      for (const landscape of [false, true]) {
        const pdf = await page.pdf({ format, landscape });
        expect(
          pdf.toString('latin1').match(/\/Type \/Page\b/g),
          `${format} ${landscape}`,
        ).toHaveLength(1);
      }
    }
  });
}

test('if it fails to load, it can be tried again', async ({ page }) => {
  await page.route('**/assets/CourseScreen-*.js', (route) => route.abort());
  await page.goto('?mode=learn');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByTestId('caption')).toContainText('Tap ring 1');
});
