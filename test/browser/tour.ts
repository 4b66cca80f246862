import { lineOfCard } from '../../src/core/recipe';
import { expect } from './app';

/** Visits every tab, dialog and screen from a link with a notice, and calls `look` at each. */
export async function tour(app, page, words, look) {
  const { screens, controls, match, guide, show, game, header, learn } = words;
  const loaded = () => expect(page.getByText(words.notices.loading)).toHaveCount(0);
  async function visit(...names) {
    for (const name of names) {
      await (Object.values(header).includes(name) ? app.useTool(name) : app.press(name));
      await loaded();
      await look(name);
    }
  }
  async function closeDialog() {
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }
  async function type(keys, place) {
    for (const key of keys) await page.keyboard.press(key);
    await look(place);
  }

  await expect(app.alert).toBeVisible();
  await look('a notice');
  await visit(words.notices.dismiss);
  for (const tab of ['why', 'numbers', 'moves']) {
    await app.hit(app.tab(words.tabs[tab]));
    await loaded();
    await look(tab);
  }
  await visit(words.list.logLines);
  await app.hit(app.tab(words.tabs.why));
  await visit(controls.goToEnd);
  await app.hit(app.tab(words.tabs.moves));
  for (const dialog of [words.list.copy, header.settings, header.help]) {
    await visit(dialog);
    await closeDialog();
  }
  await visit(words.tabs.close, controls.reset);
  await app.hit(app.radio(words.directions.on));
  await visit(controls.goToEnd);
  await app.hit(app.radio(words.directions.off));
  await visit(screens.guide);
  await page.getByRole('textbox').fill('7 rings');
  await type(['Enter'], 'a typo');
  await page.getByRole('textbox').fill('97643');
  await look('a reading');
  await visit(match.apply, guide.handsFree, show.start, show.next, guide.done);
  for (let stride = 1; stride < 8; stride++) await app.press(guide.bigger);
  while (!(await app.button(guide.no).isVisible())) await visit(guide.done);
  await visit(guide.done, show.start, show.nextMove, show.lookClosely, words.close, words.close);
  await visit(guide.lost, match.cancel);
  await type(['End'], 'the guide’s end');
  await visit(guide.again.on, screens.game);
  await visit(game.level(9, null), controls.hint);
  await type('9', 'a refusal');
  await visit(words.caption.showWhy, game.newGame);
  await closeDialog();
  await type('1', 'a move');
  await visit(game.level(3, null));
  await type('13121', 'the last move');
  await expect(app.button(game.nextLevel)).toBeVisible();
  await look('a win');
  await visit(game.nextLevel, game.shortcut(2, 'off'));
  await type('4', 'a milestone');
  await visit(game.shortcut(2, 'on'), game.shortcut(3, 'off'), screens.learn, learn.print);
  await closeDialog();
  for (let task = 1; !(await app.button(learn.recipe.run).isVisible()); task++) {
    await type(['PageDown'], `task ${task}`);
  }
  for (const cards of [
    ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'],
    ['n-1 on', 'n-2 off', 'ring on', 'n-2 on'],
  ]) {
    await visit(learn.recipe.run);
    for (const card of cards)
      await app.press(learn.recipe.add(learn.recipe.card(lineOfCard(card))));
    await visit(
      controls.hint,
      learn.recipe.run,
      cards[0] === 'n-2 off' ? learn.next : learn.recipe.seeThemRun,
    );
  }
}
