import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { firefoxPath } from './programs';

// Playwright drives only its own build of Firefox; Puppeteer drives any.
test('Firefox plays a solve', async ({ baseURL }) => {
  const firefox = await launch({ browser: 'firefox', executablePath: firefoxPath() });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${baseURL}?rings=3&lang=en`);
    await page.waitForSelector('#start', { hidden: true });
    await page.locator('main button::-p-text(Play)').click();
    await page.waitForSelector('svg[data-position="000"]');
    await page.waitForSelector('::-p-text(The bar is free)');
    expect(await page.$eval('[data-testid=counter]', (counter) => counter.textContent)).toBe(
      '5 / 5',
    );
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
