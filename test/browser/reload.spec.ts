import { appOn, expect, test } from './app';

test.use({ serviceWorkers: 'block' });

// A page of the same origin that is not the app.
test.beforeEach(({ context }) =>
  context.route('**/elsewhere', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="icon.svg">' }),
  ),
);

const stored = (page) => page.evaluate(() => Object.values(localStorage).join());
const chapter = (page) =>
  page.getByRole('group', { name: 'Chapters' }).locator('[aria-current=true]');

async function openTab(context, address) {
  const page = await context.newPage();
  const app = appOn(page);
  await app.open(address);
  return { app, page };
}

/** The ways in which a tab's page loads again. Each gives the page to go on in. */
const RETURNS = {
  async 'a reload'(page) {
    await page.reload();
    return page;
  },
  async 'a return by Back'(page) {
    await page.goto('elsewhere');
    await page.goBack();
    return page;
  },
  /** The browser's Duplicate copies sessionStorage, as window.open does, and the history entry. */
  async 'a duplicated tab'(page) {
    const entry = await page.evaluate(() => {
      dispatchEvent(new Event('pagehide'));
      return { state: { ...history.state, depth: 0 }, address: location.href };
    });
    const opened = page.waitForEvent('popup');
    await page.evaluate(() => void open('elsewhere'));
    const copy = await opened;
    await copy.waitForURL(/elsewhere/);
    await copy.evaluate(({ state, address }) => history.replaceState(state, '', address), entry);
    await copy.reload();
    return copy;
  },
};

for (const [way, loadAgain] of Object.entries(RETURNS)) {
  test.describe(`${way} keeps`, () => {
    async function comeBack(from) {
      const page = await loadAgain(from);
      await page.getByRole('main').waitFor();
      return { page, app: appOn(page) };
    }

    test('a link’s untouched guide behind Learn', async ({ app, page }) => {
      await app.open('?rings=7&mode=guide&step=40');
      await app.press('Learn');
      await app.button('Skip').waitFor();
      ({ app, page } = await comeBack(page));
      await app.button('Skip').waitFor();
      await page.keyboard.press('Escape');
      await expect(app.button('Done, next')).toBeVisible();
      await app.expectAt('0111011', '40 / 85');
    });

    test('an untouched game behind Learn, whose win is a best', async ({ app, page }) => {
      await app.open('?rings=3&mode=try');
      await app.press('Learn');
      await app.button('Skip').waitFor();
      ({ app, page } = await comeBack(page));
      await app.button('Skip').waitFor();
      await page.keyboard.press('Escape');
      await app.expectAt('111');
      await app.moveRings('13121');
      await app.press('Best results');
      await expect(page.getByRole('cell')).toContainText(['3', 'Take off', '5']);
    });

    test('the place in Learn behind Match my toy', async ({ app, page }) => {
      await app.open('?mode=learn');
      await app.press('Take turns');
      await app.moveRings('21');
      await app.press('Match my toy');
      await app.button('Start from here').waitFor();
      ({ app, page } = await comeBack(page));
      await app.button('Start from here').waitFor();
      await page.keyboard.press('Escape');
      await expect(chapter(page)).toHaveAccessibleName('Take turns');
      await app.expectAt('1100');
      await app.moveRings('4');
      await expect.poll(() => stored(page)).toMatch(/"task":"turns"[^}]*"made":3/);
    });

    test('a wrong move that Play has gone on from', async ({ app, page }) => {
      await app.open('?rings=5');
      await page.keyboard.press('2');
      await app.press('Play');
      await expect(app.counter).toHaveText(/^[4-9] \/ 23$/);
      ({ app, page } = await comeBack(page));
      await expect(app.counter).toHaveText(/^([4-9]|\d\d) \/ 23$/);
      await expect(app.button('Play')).toBeVisible();
      await expect(page.getByTestId('notice')).toHaveCount(0);
    });

    test('a link’s stride, and its offer', async ({ app, page }) => {
      await app.open('?start=97643&mode=guide');
      await app.press('Done, next');
      await app.open('?rings=9&mode=guide&step=19&stride=4');
      await expect(page.getByText('Up to 4 rings')).toBeVisible();
      ({ app, page } = await comeBack(page));
      await expect(page.getByText('Up to 4 rings')).toBeVisible();
      await expect(app.counter).toHaveText('19 / 341');
      await app.press('Bring it back');
      await app.expectAt('101101101', '1 / 439');
    });

    test('its own chapter, whatever another tab has opened', async ({ app, page, context }) => {
      await app.open('?mode=learn');
      await app.press('Take turns');
      await expect.poll(() => stored(page)).toContain('"task":"turns"');
      const other = await openTab(context, '?mode=learn');
      await other.app.press('Whose turn?');
      await expect.poll(() => stored(page)).toContain('"task":"countOff"');
      ({ app, page } = await comeBack(page));
      await expect(chapter(page)).toHaveAccessibleName('Take turns');
    });

    test('that a recipe has passed', async ({ app, page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await app.open('?mode=learn&chapter=recipe');
      for (const card of [
        'rings 1 to n−2 off',
        'ring n off',
        'rings 1 to n−2 on',
        'rings 1 to n−1 off',
      ])
        await app.press(`Add ${card}`);
      await app.press('Run it');
      await expect(app.caption).toContainText('It works for any n!');
      ({ app, page } = await comeBack(page));
      await expect(app.caption).toContainText('It works for any n!');
      await expect(app.button('Next')).toBeVisible();
      await app.expectAt('00000');
    });
  });
}

test('a slow reload, during which Play changes the address, keeps the run', async ({
  app,
  page,
}) => {
  await app.open('?rings=5');
  await page.keyboard.press('2');
  await app.press('Play');
  await page.route(
    ({ pathname }) => pathname === '/',
    async (route) => {
      await page.waitForEvent('framenavigated');
      await route.continue();
    },
  );
  await page.evaluate('window.isOld = true');
  await page.reload();
  await page.waitForFunction('!window.isOld');
  await expect(app.counter).toHaveText(/ \/ 23$/);
  await expect(app.button('Play')).toBeVisible();
  await expect(page.getByTestId('notice')).toHaveCount(0);
});

test('a duplicated tab and its original begin runs that do not collide', async ({ app, page }) => {
  await app.open('?rings=4&mode=try');
  const copy = appOn(await RETURNS['a duplicated tab'](page));
  await copy.press('5 rings');
  await copy.moveRings('1');
  await app.press('6 rings');
  await app.moveRings('2');
  await expect.poll(() => stored(page)).toContain('"moves":"1"');
  await app.press('5 rings');
  await app.expectAt('11110');
  await copy.press('6 rings');
  await copy.expectAt('111101');
});

test('a link that is opened in the same tab wins over the snapshot', async ({ app, page }) => {
  await app.open('?rings=4&step=3');
  await app.open('?rings=6&step=2');
  await app.expectAt('111100', '2 / 42');
  await page.goBack();
  await app.expectAt('0100', '3 / 10');
});

const DAMAGE = {
  'is cut short': (text) => text.slice(0, -9),
  'is of another release': (text) => text.replace(/"version":"/, '$&0.'),
  'holds a move that breaks the rule': (text) => text.replace('"moves":"2"', '"moves":"5"'),
};

for (const [fault, damage] of Object.entries(DAMAGE)) {
  test(`with a snapshot that ${fault}, the address opens as a link`, async ({ app, page }) => {
    await app.open('?rings=5');
    await app.moveRings('2');
    await expect(page).toHaveURL(/start=11101/);
    await page.goto('elsewhere');
    const [key, text] = await page.evaluate(() =>
      Object.entries(sessionStorage).find(([name]) => name.includes('/tab/')),
    );
    expect(damage(text)).not.toBe(text);
    await page.evaluate(
      ([name, value]) => sessionStorage.setItem(name, value),
      [key, damage(text)],
    );
    await page.goBack();
    await app.expectAt('11101', '0 / 22');
    await app.press('Bring it back');
    await app.expectAt('11101', '1 / 23');
  });
}

test('where sessionStorage is denied, a reload opens the address and loses no work', async ({
  app,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  await app.open();
  await app.followGuide(3);
  await expect(page).toHaveURL(/step=3/);
  await page.reload();
  await app.expectAt('101101110', '3 / 439');
  await expect(page.getByTestId('notice')).toHaveCount(0);
});

test('once sessionStorage is full, a reload does not go back to an older snapshot', async ({
  app,
  page,
}) => {
  const snapshots = () =>
    page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.includes('/tab/')).length);
  await app.open();
  await expect.poll(snapshots).toBe(1);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem(
          'filler',
          (sessionStorage.getItem('filler') ?? '') + 'x'.repeat(size),
        );
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await app.followGuide(3);
  await expect(page).toHaveURL(/step=3/);
  expect(await snapshots()).toBe(0);
  await page.reload();
  await app.expectAt('101101110', '3 / 439');
  await expect(page.getByTestId('notice')).toHaveCount(0);
});

for (const [where, goOn] of Object.entries({
  async 'in a second tab'(page) {
    await appOn(page).setHidden(true);
    return (await openTab(page.context(), '?rings=3&mode=try')).page;
  },
  'after Back': RETURNS['a return by Back'],
})) {
  test(`a minute’s thought counts in a game that is finished ${where}`, async ({ app, page }) => {
    await page.clock.install();
    await app.open('?rings=3&mode=try');
    await app.moveRings('1');
    await page.clock.runFor(60_000);
    await expect(app.figure('time')).toHaveText(/^1:/);
    const later = appOn(await goOn(page));
    await later.expectAt('110');
    await later.moveRings('3121');
    await expect(later.figure('best')).toHaveText(/^1:/);
  });
}
