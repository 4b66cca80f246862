import { bench, median, ms, report } from './measure';

/** 1.6 Mbit/s, with 150 ms for each round trip. */
const SLOW_PHONE = { downloadThroughput: 200_000, uploadThroughput: 200_000, latency: 150 };

/** Runs in the page. Resolves `usable` once the working page has been painted. */
function watchLoad() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  window.usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('#root > :not(#first-paint) main')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Runs in the page. A button raises no paint entry, so each frame is looked at until Play is there. */
function watchPlay() {
  window.playPainted = new Promise((resolve) => {
    requestAnimationFrame(function onFrame() {
      const isShown = [...document.querySelectorAll('button')].some(
        (button) =>
          /^(Play|播放)/.test(button.ariaLabel ?? button.textContent) &&
          button.checkVisibility({ visibilityProperty: true }),
      );
      if (isShown) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(onFrame);
    });
  });
}

async function loadCold(browser, address, locale, timesPlay) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_PHONE });
  await page.addInitScript(watchLoad);
  if (timesPlay) await page.addInitScript(watchPlay);
  await page.goto(address, { waitUntil: 'networkidle' });
  const load = await page.evaluate(async () => ({
    usable: await window.usable,
    play: await window.playPainted,
    painted: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    shift: window.shift,
  }));
  await page.close();
  return load;
}

bench('cold load', async ({ browser, site }) => {
  for (const [name, query, locale, first] of [
    ['English', '', 'en', 'toy'],
    ['Chinese', '', 'zh-CN', 'toy'],
    ['a shared link', '?start=101101100&step=12', 'en', 'frame'],
    ['a link to a game', '?rings=5&mode=try', 'zh-CN', 'frame'],
  ]) {
    const isFirstScreen = query === '';
    const loads = [];
    for (let run = 0; run < 5; run++)
      loads.push(await loadCold(browser, site.url + query, locale, isFirstScreen));
    const usual = (figure) => median(loads.map((load) => load[figure]));
    const play = isFirstScreen ? `; Play ${ms(usual('play'))}` : '';
    report(
      `Cold load, ${name}`,
      `${first} ${ms(usual('painted'))}${play}; usable ${ms(usual('usable'))}; layout shift ${usual('shift').toFixed(3)}`,
    );
  }
});
