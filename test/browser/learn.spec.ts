import { lineOfCard } from '../../src/core/recipe';
import { flip, isUp, mayMove, search, upTo } from '../referee';
import { WORDS } from '../words';
import { appOn, expect, test } from './app';
import { tapRepeatedly } from './fingers';
import { chromiumLaunch } from './programs';
import { PHONE } from './toyHands';

const LANGUAGES = Object.entries(WORDS).map(([language, { learn }]) => [language, learn]);
const RECIPES = [
  ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'],
  ['n-1 on', 'n-2 off', 'ring on', 'n-2 on'],
];

test.use({ serviceWorkers: 'block' });

const otherRing = (position) => upTo(position.length).findLast((ring) => mayMove(position, ring));
const towards = (digit) => (position) => {
  const away = search(digit.repeat(position.length));
  return upTo(position.length).find(
    (ring) => mayMove(position, ring) && away.get(flip(position, ring)) < away.get(position),
  );
};
const stuckRing = (position) => (isUp(position, 2) ? 4 : 3);
const ringOne = () => 1;

/** Each round before the recipe, as the way to find each of its answers from the rule alone. */
const ROUNDS = [
  [ringOne, ringOne],
  [stuckRing],
  [stuckRing],
  [ringOne, otherRing],
  [otherRing],
  upTo(10).map(() => towards('0')),
  ...upTo(3).map(() => [towards('0')]),
  upTo(5).map(() => towards('1')),
  ...upTo(3).map(() => [towards('1')]),
  [],
];

async function workThrough(app, page, words, look) {
  for (const round of ROUNDS) {
    await look();
    for (const answerIn of round) {
      const position = await app.toy.getAttribute('data-position');
      const answer = answerIn(position);
      await page.keyboard.press(String(answer === 2 ? 3 : 2));
      await expect(app.alert).toBeVisible();
      await look();
      await page.keyboard.press(String(answer));
    }
    await look();
    await app.press(words.next);
  }
  for (const [at, cards] of RECIPES.entries()) {
    for (const card of cards)
      await app.press(words.recipe.add(words.recipe.card(lineOfCard(card))));
    await app.press(words.recipe.run);
    await look();
    await app.press(at === 0 ? words.next : words.recipe.seeThemRun);
  }
  await expect(page.locator('[data-call]').first()).toHaveAttribute('data-call', 'clean(5)');
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  for (const [language, words] of LANGUAGES) {
    test(`all of Learn in ${language} never scrolls, and the toy keeps its size until the recipe`, async ({
      app,
      page,
    }) => {
      await app.open(`?mode=learn&lang=${language}`);
      await app.button(words.skip).waitFor();
      const heights = new Set();
      await workThrough(app, page, words, async () => {
        expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(664);
        if (await page.getByRole('group', { name: words.chaptersName }).isVisible())
          heights.add((await app.toy.boundingBox()).height);
      });
      expect([...heights]).toHaveLength(1);
    });
  }

  test('a double tap on the right ring is one answer', async ({ app, page }) => {
    await app.open('?mode=learn');
    await app.button('Skip').waitFor();
    await tapRepeatedly(page, app.ring(1), 2, { touch: true });
    await app.expectAt('1110');
    await expect(app.alert).toHaveCount(0);
  });
});

test('at 200% text the toy and the heading of a task or a jam are in view together', async ({
  playwright,
  baseURL,
}) => {
  const args = ['--blink-settings=defaultFontSize=32'];
  const browser = await playwright.chromium.launch({ ...chromiumLaunch, args });
  const page = await browser.newPage({ baseURL, locale: 'en', viewport: PHONE.viewport });
  const app = appOn(page);
  async function expectTogether(name) {
    const heading = page.getByRole('heading', { name });
    await heading.waitFor();
    await app.toy.evaluate((toy) => toy.scrollIntoView());
    for (const part of [app.toy, heading]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await app.open('?mode=learn');
  await app.press('Skip');
  await expectTogether('Try ring 4');
  await app.open('?mode=learn&chapter=recipe');
  await app.press('Add ring n off');
  await app.press('Run it');
  await expectTogether('It stops at line 1');
  await browser.close();
});

test('anyone may skip, pick a chapter, leave and return', async ({ app }) => {
  await app.open();
  await app.press('Learn');
  await app.press('Skip');
  await app.expectAccessible();
  await app.press('Take turns');
  await app.moveRings('21');
  await app.press('Watch');
  await app.open();
  await expect(app.caption).toContainText('The other ring’s turn');
  await app.expectAt('1100');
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
