import { expect, test } from './app';

const GUIDE = '?start=97643&mode=guide';

/** A stand-in for speech, which notes what is said and by which voice, and takes no time. */
function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    window.said.push(`${utterance.voice.lang} ${utterance.text.replace(/\s/g, ' ')}`);
    utterance.onstart();
    utterance.onend();
  };
}

const VOICES = [
  { lang: 'en-GB', localService: false },
  { lang: 'en-US', localService: true },
  { lang: 'zh-CN', localService: true },
];

async function openWithStoppedClock(app, page, address) {
  await page.clock.install();
  await app.open(address);
  await app.counter.waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test('the guide gives the move, its goal and the next few; Space and → mean Done, next', async ({
  app,
  page,
}) => {
  await app.open(GUIDE);
  await expect(app.caption).toHaveText(
    /^Put ring 1 on\s*Yes, on: from here the way to all off begins by putting rings on\. Never use force/,
  );
  await expect(page.getByRole('slider')).toHaveCount(0);
  await app.press('Done, next');
  await expect(app.caption).toHaveText(
    /^Put ring 2 on\s*Goal for now: get rings 1\sto\s5 all on.*Then/,
  );
  await expect(app.caption.getByRole('listitem')).toHaveText([/^↓1/, /^↓3/, /^↑1/]);
  await page.keyboard.press('Space');
  await app.press('Step back');
  for (const key of ['Space', 'ArrowRight', '9']) await page.keyboard.press(key);
  await app.expectAt('101101110', '3 / 439');
});

test('Hands-free speaks each move at a hand’s pace, and a tap on the toy, a hidden page or a dialog stops it', async ({
  app,
  page,
}) => {
  await page.addInitScript(installVoices, VOICES);
  await openWithStoppedClock(app, page, GUIDE);
  await app.press('Hands-free');
  await page.clock.runFor(5000);
  await expect(app.counter).toHaveText('1 / 439');
  await app.slider('Pace').fill('6');
  await page.clock.runFor(2000);
  await expect
    .poll(() => page.evaluate('said'))
    .toEqual(['en-US Put ring 1 on', 'en-US Put ring 2 on', 'en-US Take ring 1 off']);
  const glanceAt = (open) => async () => {
    await open();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.clock.runFor(20_000);
    await app.press('Close');
  };
  for (const stop of [
    () => app.hit(app.toy),
    glanceAt(() => app.useTool('Settings')),
    glanceAt(() => page.keyboard.press('?')),
    () => app.setHidden(true),
  ]) {
    await stop();
    await expect(app.button('Hands-free')).toHaveAttribute('aria-pressed', 'false');
    await page.clock.runFor(20_000);
    await expect(app.counter).toHaveText('2 / 439');
    await app.press('Hands-free');
  }
});

test('after a big ring it waits, and asks in the page’s language whether the toy looks right', async ({
  app,
  page,
}) => {
  await page.addInitScript(installVoices, VOICES);
  await openWithStoppedClock(app, page, '?start=110000000&mode=guide&lang=zh-Hans');
  await app.press('语音引导');
  await page.clock.runFor(5000);
  await expect(page.getByTestId('notice')).toContainText('你手里的是这个样子吗？');
  await page.clock.runFor(20_000);
  await app.expectAt('010000000', '1 / 256');
  expect(await page.evaluate('said')).toEqual([
    'zh-CN 取下第 9 环',
    'zh-CN 你手里的是这个样子吗？一样的话，点一下画面继续。',
  ]);
  await app.press('好了，继续');
  await expect.poll(() => page.evaluate('said.at(-1)')).toBe('zh-CN 套上第 1 环');
  await app.expectAt('010000000', '1 / 256');
});

test('with no voice on the device it says so, and goes on silently', async ({ app, page }) => {
  await page.addInitScript(installVoices, VOICES.slice(0, 1));
  await openWithStoppedClock(app, page, GUIDE);
  await app.press('Hands-free');
  await expect(page.getByText(/no English voice/)).toBeVisible();
  await page.clock.runFor(5000);
  await expect(app.caption).toContainText('Put ring 2 on');
  expect(await page.evaluate('said')).toEqual([]);
});

test('I’m lost draws the expected position, says how far off the toy is, and can carry on', async ({
  app,
}) => {
  await app.open(`${GUIDE}&step=20`);
  await app.press('I’m lost');
  await app.expectAt('101110010');
  await app.moveRings('3');
  await expect(app.caption).toContainText('You are 1 move behind the guide.');
  await app.moveRings('3');
  await expect(app.caption).toContainText('Your guide is here, at move 20.');
  await app.press('Start from here');
  await app.expectAt('101110010', '20 / 439');
});

test('the guide and the game keep the screen awake, and ask again when the lock is refused or taken back', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    addEventListener('pointerdown', () => (window.hasTapped = true));
    navigator.wakeLock.request = async () => {
      if (!window.hasTapped) throw new Error('Not allowed');
      window.locks++;
      const lock = Object.assign(new EventTarget(), { released: false });
      lock.release = async () => {
        window.locks--;
        lock.released = true;
        lock.dispatchEvent(new Event('release'));
      };
      return (window.lastLock = lock);
    };
  });
  await app.open(GUIDE);
  await app.button('Done, next').waitFor();
  expect(await page.evaluate('locks')).toBe(0);
  for (let taps = 0; taps < 2; taps++) await app.press('Done, next');
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await page.evaluate('lastLock.release()');
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await app.press('Watch');
  await expect.poll(() => page.evaluate('locks')).toBe(0);
  await app.press('Try it myself');
  await expect.poll(() => page.evaluate('locks')).toBe(1);
});
