import { expect, test } from './app';

test('the panels load only when opened, and their charts seek', async ({ app, page }) => {
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await app.open();
  expect(await loaded()).not.toMatch(/Why|Numbers|Lesson/);

  await app.hit(app.tab('Why'));
  const tree = page.getByRole('img', { name: /^The calls along the timeline/ });
  const { width, height } = await tree.boundingBox();
  await tree.click({ position: { x: width * 0.4, y: (height * 1.5) / 8 } });
  await expect(page.getByTestId('chosen-call')).toHaveText('fill(7) 85 moves');
  await app.expectAt('010000000', '86 / 341');
  await app.press('Finish this call');
  await app.expectAt('011111111', '171 / 341');
  await app.hit(page.getByRole('button', { name: /clean\(2\)/ }));
  await expect(tree).toContainText('fill(2)');
  await app.press('Next call');
  await expect(page.getByTestId('chosen-call')).toHaveText('fill(2) 2 moves');
  await app.expectAt('011110100', '174 / 341');

  await app.open('?rings=3&tab=numbers');
  await app.slider('Moment in the run').click({ position: { x: width * 0.55, y: 10 } });
  await app.expectAt('011', '3 / 5');
});

test('the lesson drives the toy, and leaving it restores the run', async ({ app, page }) => {
  await app.open('?rings=6');
  await app.moveRings('1');
  await app.press('Help');
  await app.press('How it works');
  await expect(app.toy.getByText('slot')).toBeVisible();
  await app.press('Next');
  await app.press('Try ring 1');
  await app.expectAt('11110');
  await app.press('Next');
  await app.press('Try ring 4');
  await expect(app.alert).toContainText('until ring 1 is off');
  await app.press('Try ring 1');
  await app.press('Try ring 4');
  await app.expectAt('0100');
  await app.press('Next');
  await app.press('4 on is even: move ring 2');
  await app.press('3 on is odd: move ring 1');
  await app.expectAt('1100');
  await app.press('Next');
  await app.moveRings('13121');
  await expect(app.caption).toContainText('the fewest possible');
  await expect(page).toHaveURL(/rings=6/);
  await app.press('Finish');
  await app.expectAt('111110', '1 / 44');
});
