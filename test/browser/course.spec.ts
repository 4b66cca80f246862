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
  for (const at of upTo(5)) {
    const start = await position();
    const away = search('0'.repeat(start.length));
    const leadsOn = (from, each) =>
      mayMove(from, each) && away.get(flip(from, each)) < away.get(from);
    await round(ringsWhere(start, leadsOn), at < 5 ? words.another : words.next);
  }

  await ring(1);
  await look();
  for (const each of '214') await ring(each);
  await page.reload();
  await app.expectAt('0100');
  await expect(page.locator('[aria-current=step]')).toHaveText(words.chant[0]);
  await round('1213121', words.again);
  const chant = page.getByRole('list', { name: words.chantName });
  await expect(chant.getByText(words.chant[2]).first()).toBeHidden();
  await expect(chant.getByText(words.chant[5])).toBeVisible();
  await round('2141213121', words.again);
  await round('2141213121');
  await app.expectAt('111110000');
  await goOn();

  for (const [step, after] of [
    ['1–3', '11000'],
    [5, '01000'],
    ['1–3', '01111'],
    ['1–4', '00000'],
  ]) {
    await look();
    await (step === 5 ? ring(5) : button(page.getByRole('button', { name: step })));
    await app.expectAt(after);
  }
  await goOn();
  for (const after of ['110000000', '010000000', '011111111', '000000000']) {
    await look();
    await button(main);
    await app.expectAt(after);
  }
  await goOn();
  await round('1213121412');
  await goOn();
  await goOn(words.play(5));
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
          tops.push((await page.getByTestId('go-on').boundingBox()).y);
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
  await app.button('How it works').press('Enter');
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
  await app.press('How it works');
  await app.moveRings([1]);
  expect(await loaded()).toHaveLength(2);
  await app.press('Skip');
  await expect(app.caption).toContainText('Tap every ring that is off');
  await app.press('Chapters');
  await app.expectAccessible();
  await app.press('7 Back on');
  await app.moveRings([1, 2]);
  await app.press('Leave the lesson');
  await app.expectAt('1111', '0 / 10');
  await app.press('How it works');
  await app.expectAt('0011');
});

for (const [language, words] of LANGUAGES) {
  test(`the card in ${language} is one page of A4 or Letter`, async ({ app, page }) => {
    await app.open(`?mode=learn&lang=${language}`);
    await page.evaluate(() => (window.print = () => {}));
    await app.press(words.print);
    const card = page.getByRole('dialog');
    await expect(card).toContainText(/http:\/\/127\.0\.0\.1:\d+\/\?mode=learn/);
    const { off, odd, even } = words.card.starts;
    const starts = { 0: off, 2: odd, 5: even };
    await expect(card.getByRole('cell')).toHaveText(
      words.chant.map((word, at) => `${word} ${starts[at] ?? ''}`),
    );
    await expect(card.locator('li code')).toHaveText([
      'clean(7)',
      'fill(7)',
      'clean(8)',
      'fill(8)',
      'clean(7)',
      'fill(7)',
    ]);
    await app.expectAccessible();
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });
}

test('words that fail to load can be tried again', async ({ page }) => {
  await page.route('**/assets/course-*.js', (route) => route.abort());
  await page.goto('?mode=learn');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByTestId('caption')).toContainText('Tap ring 1');
});
