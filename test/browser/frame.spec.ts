// The page in a course page's frame. The course has a server of its own, and so another origin.

import { appOn, expect, test } from './app';
import { serveSite } from './site';

const ALLOW = 'allow="clipboard-write; web-share; screen-wake-lock"';
const SANDBOX = 'sandbox="allow-scripts allow-same-origin allow-modals"';

const framed = test.extend({
  /** Opens the course with a frame that has these attributes, and gives the frame. */
  openCourse: async ({ page, baseURL, app: _watchesForErrors }, run) => {
    const course = await serveSite('dist');
    await run(async (query, attributes) => {
      course.fault = ({ url }, response) =>
        url === '/' &&
        response
          .writeHead(200, { 'Content-Type': 'text/html' })
          .end(
            `<link rel="icon" href="icon.svg"><h1>Recursion</h1><iframe src="${baseURL}${query}" title="Chinese Rings" width="720" height="450" ${attributes}></iframe><div style="height: 200vh"></div>`,
          );
      await page.goto(course.url);
      const [frame] = page.mainFrame().childFrames();
      await frame.getByRole('main').waitFor();
      return frame;
    });
    course.close();
  },
});

for (const [kind, attributes] of Object.entries({
  plain: ALLOW,
  sandboxed: `${ALLOW} ${SANDBOX}`,
})) {
  framed.describe(`in a ${kind} frame`, () => {
    framed(
      'it plays, explains and outlasts a reload, with no scrolling',
      async ({ page, openCourse }) => {
        const frame = await openCourse('?rings=4', attributes);
        const app = appOn(frame);
        const overflow = () =>
          frame.evaluate('document.documentElement.scrollHeight - innerHeight');
        for (const part of [app.toy, app.caption, frame.getByTestId('pattern'), app.slider('Move')])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        expect(await overflow()).toBe(0);
        await (await app.speed()).press('End');
        await app.press('Close');
        await app.press('Play');
        await app.expectAt('0000', '10 / 10');

        await app.press('Reset');
        await app.moveRings('1');
        await app.hit(app.tab('Why'));
        await app.press('Step forward');
        await app.expectAt('1111', '2 / 12');
        const outermost = frame.locator('[data-call]').first();
        await expect(outermost).toHaveAttribute('data-call', 'clean(4)');
        await expect(outermost).toBeInViewport({ ratio: 0.99 });
        expect(await overflow()).toBe(0);

        await Promise.all([
          page.waitForEvent('request', (request) => request.isNavigationRequest()),
          frame.evaluate('window.isOld = true, setTimeout(() => location.reload())'),
        ]);
        await frame.waitForFunction('!window.isOld');
        await app.expectAt('1111', '2 / 12');
        await expect(app.tab('Why')).toHaveAttribute('aria-selected', 'true');
        expect(await page.evaluate('scrollY')).toBe(0);
      },
    );

    framed(
      'Share copies, and a game keeps the screen on',
      async ({ page, context, baseURL, openCourse }) => {
        await context.grantPermissions(['clipboard-read', 'clipboard-write']);
        const frame = await openCourse('?rings=4&mode=try', attributes);
        await appOn(frame).useTool('Share');
        await expect
          .poll(() => page.evaluate(() => navigator.clipboard.readText()))
          .toBe(`${baseURL}?rings=4&mode=try`);
        expect(
          await frame.evaluate('document.featurePolicy.allowsFeature("screen-wake-lock")'),
        ).toBe(true);
      },
    );
  });
}
