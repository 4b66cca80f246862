import { lineOfCard } from '../../src/core/recipe';
import { expect } from './app';

/** Visits every screen, panel, dialog and state from a link with a notice, and calls `look` at each. */
export async function tour(app, page, words, look) {
  const { screens, controls, match, guide, show, game, header, learn, notices, why } = words;
  const loaded = () => expect(page.getByText(notices.loading)).toHaveCount(0);
  async function visit(...names) {
    for (const name of names) {
      await (Object.values(header).includes(name) ? app.useTool(name) : app.press(name));
      await loaded();
      await look(name);
    }
  }
  async function visitDialogs(...names) {
    for (const name of names) {
      await visit(name);
      await page.keyboard.press('Escape');
      await expect(page.locator('dialog')).toHaveCount(0);
    }
  }
  async function type(keys, place) {
    for (const key of keys) await page.keyboard.press(key);
    await loaded();
    await look(place);
  }
  async function open(query, place) {
    await app.open(`?lang=${await page.locator('html').getAttribute('lang')}&${query}`);
    await page.locator('[data-dock]').waitFor();
    await loaded();
    await look(place);
  }
  async function chooseTab(tab) {
    await app.hit(app.tab(words.tabs[tab]));
    await loaded();
    await look(tab);
  }

  async function tourWatch() {
    await expect(app.alert).toBeVisible();
    await look('a notice');
    await visit(notices.dismiss, words.view.label);
    await app.press(words.view.label);
    if (await app.button(controls.speed).isVisible()) await visit(controls.speed, words.close);
    await chooseTab('why');
    await app.hit(app.radio(why.steps.line));
    for (let line = 1; line <= 3; line++) await type(['PageDown'], `line ${line}`);
    await visit(controls.goToEnd);
    await chooseTab('numbers');
    await chooseTab('moves');
    await visit(words.list.logLines);
    await visitDialogs(words.list.copy, header.settings, header.help);
    await visit(words.tabs.close, controls.reset);
    await app.hit(app.radio(words.directions.on));
    await visit(controls.stepForward, controls.goToEnd);
    await open('start=off&tab=why', 'the deepest stack');
    await open('start=101101100&goal=010011010&count=paired&step=3', 'a goal, and 1+2');
    await type('1', 'a hand move');
    await visit(controls.reset);
  }

  async function tourGuide() {
    await open('rings=9', 'the opening');
    await visit(screens.match);
    await page.getByRole('textbox').focus();
    await look('the order of digits');
    await page.getByRole('textbox').fill('7 rings');
    await type(['Enter'], 'a typo');
    await page.getByRole('textbox').fill('97643');
    await look('a reading');
    await visit(match.apply, guide.handsFree, show.start, show.next, guide.done);
    await page.keyboard.press('Escape');
    for (let stride = 1; stride < 8; stride++) await app.press(guide.bigger);
    while (!(await app.button(guide.no).isVisible())) await visit(guide.done);
    while (!(await app.caption.getByRole('heading').textContent()).includes('–'))
      await visit(guide.done);
    await type('H', 'a step’s moves');
    await visit(show.nextMove, show.lookClosely, words.close, words.close, guide.lost);
    await type('19', 'a correction');
    await visit(match.cancel);
    await type(['End'], 'the guide’s end');
    await visit(notices.dismiss, guide.again.on);
  }

  async function tourGame() {
    await visit(screens.game, game.level(9, null), controls.hint);
    await type('5', 'a refusal');
    await visit(words.caption.showWhy);
    await visitDialogs(game.newGame);
    await open('mode=try&rings=3&goal=off', 'a level');
    await type('2213121', 'the last move');
    await expect(app.button(game.nextLevel)).toBeVisible();
    await visit(game.review);
    await visit(words.tabs.close, game.backToGame, game.nextLevel, game.shortcut(2, 'off'));
    await type('4', 'a milestone');
    await visit(game.shortcut(2, 'on'), game.shortcut(3, 'off'));
    await visitDialogs(game.bests);
    await open('mode=try&rings=3&count=paired&moves=4&seconds=65&helped=yes', 'a challenge');
    await type('13121', 'its outcome');
  }

  async function tourLearn() {
    await visit(screens.learn);
    await visitDialogs(learn.print);
    for (let task = 1; !(await app.button(learn.recipe.run).isVisible()); task++) {
      await type('4', `an answer to task ${task}`);
      await type(['PageDown'], `after task ${task}`);
    }
    for (const cards of [
      ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'],
      ['n-1 on', 'n-2 off', 'ring on', 'n-2 on'],
    ]) {
      await visit(learn.recipe.run, controls.hint);
      for (const card of cards)
        await app.press(learn.recipe.add(learn.recipe.card(lineOfCard(card))));
      const onward = cards[0] === 'n-2 off' ? learn.next : learn.recipe.seeThemRun;
      await visit(learn.recipe.run, onward);
    }
  }

  for (const part of [tourWatch, tourGuide, tourGame, tourLearn]) await part();
}
