import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './app';
import { serveSite } from './site';

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('from a sub-path, one visit is enough to work offline, links included', async ({
  app,
  page,
}) => {
  const site = await serveSite('dist', { path: '/toys/rings/' });
  await app.open(site.url);
  await controlled(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.close();

  await app.open(`${site.url}?rings=4&step=2&tab=why&lang=zh-Hant`);
  await app.expectAt('1100', '2 / 10');
  await expect(page.getByRole('tabpanel')).toContainText('解下全部 4 個環');
});

test('an update leaves the run alone, and shows on the next load', async ({ app, page }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const site = await serveSite(folder);
  await app.open(`${site.url}?rings=4`);
  await controlled(page);
  await app.moveRings('13');

  const edit = (file, from, to) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, 'utf8').replace(from, to));
  edit('index.html', '<body>', '<body id="newer">');
  edit('sw.js', /\b[0-9a-f]{12}\b/g, 'newer');
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expect(page.locator('#newer')).toHaveCount(0);
  await app.expectAt('1010', '2 / 14');

  await page.reload();
  await expect(page.locator('#newer')).toHaveCount(1);
  await app.expectAt('1010', '2 / 14');
  site.close();
});
