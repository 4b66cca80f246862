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

async function loadCold(browser, address, locale) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_PHONE });
  await page.addInitScript(watchLoad);
  await page.goto(address, { waitUntil: 'networkidle' });
  const load = await page.evaluate(async () => ({
    usable: await window.usable,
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
    const loads = [];
    for (let run = 0; run < 5; run++) loads.push(await loadCold(browser, site.url + query, locale));
    const usual = (figure) => median(loads.map((load) => load[figure]));
    report(
      `Cold load, ${name}`,
      `${first} ${ms(usual('painted'))}; usable ${ms(usual('usable'))}; layout shift ${usual('shift').toFixed(3)}`,
    );
  }
});
