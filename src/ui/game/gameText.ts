import { MOST_RINGS, highestRingOn, isOn, opposite, uniformity } from '../../core/position';
import type { Words } from '../../i18n/en';
import { directionOf, fewestOf, isFinished, isFull, isHelped, type Run } from '../../run/run';
import { ringAimedAt } from '../../run/steps';
import { selectAided } from '../../store/game/game';
import { outcomeOf } from '../../store/game/results';
import { selectAdvice, shortcutsIn } from '../../store/game/shortcuts';
import {
  selectDrawnMove,
  selectLeft,
  selectMade,
  selectMotion,
  selectPosition,
  selectRun,
  selectSolved,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { heard } from '../caption/Announcer';
import {
  hintText,
  counterText,
  selectLoose,
  settledText,
  solvedText,
  type Saying,
} from '../caption/captionText';
import { clockTime } from '../format';

/** Levels this long are told as a row of milestones. */
const SHORTEST_LONG_LEVEL = 5;

function rivalText(run: Run, { game }: Words): string {
  const { rival } = run;
  if (!rival) return '';
  const time = rival.seconds === null ? null : clockTime(rival.seconds);
  return game.rival(isFinished(run) ? outcomeOf(run, rival) : 'open', rival, time);
}

function resultText(state: State, words: Words): Saying {
  const { caption, game } = words;
  const run = selectRun(state);
  const made = selectMade(state);
  if (made === 0) return [solvedText(state, words), caption.nothingToDo];
  const news = state.feedback?.kind === 'won' ? state.feedback : null;
  const isSummit = isFull(run) && run.route.rings === MOST_RINGS;
  return [
    isSummit ? game.summit[directionOf(run)] : solvedText(state, words),
    words.sentences(
      run.rival ? rivalText(run, words) : caption.compared(made, fewestOf(run)),
      news?.isBest ? game.newBest : '',
      isHelped(run) ? game[run.hinted ? 'withHints' : 'withShortcuts'] : '',
      news?.earned ? game.earned(news.earned) : '',
    ),
  ];
}

function adviceText(state: State, words: Words): Saying {
  const { game } = words;
  const advice = selectAdvice(state);
  if (advice === null) return hintText(state, words);
  if (advice === 'undo') return [game.advice(game.undo), game.wrongShortcut];
  const now = isOn(selectPosition(state), 1) ? 'on' : 'off';
  return [game.advice(game.shortcut(advice, opposite(now))), game.rightShortcut];
}

function headlineText(state: State, { caption, game }: Words): string {
  const { playback } = state;
  const rushed = playback.is === 'rushing' ? playback.moves : [];
  const first = rushed[0];
  const last = rushed.at(-1);
  if (first && last) return game.shortcut(highestRingOn(first.before ^ last.after), last.direction);
  const move = selectDrawnMove(state);
  if (move)
    return selectMotion(state)?.kind === 'back' ? caption.undoing(move) : caption.doing(move);
  const { route, cursor } = selectRun(state);
  return cursor > 0
    ? game.yourMove
    : caption.goal(uniformity(route.rings, route.goal), selectLeft(state));
}

function detailText(state: State, words: Words): string {
  const { caption, game } = words;
  const run = selectRun(state);
  if (isFinished(run)) return '';
  if (state.feedback?.kind === 'wrongWay') return caption.wrongWay;
  if (run.rival) return rivalText(run, words);
  if (selectLoose(state)) return caption.loose;
  if (run.cursor === 0) return shortcutsIn(state).length > 0 ? game.howWithShortcuts : game.how;
  if (run.route.rings < SHORTEST_LONG_LEVEL) return '';
  return words.sentences(settledText(state, words), game.nextMilestone(ringAimedAt(run)));
}

export function gameText(state: State, words: Words): Saying {
  if (selectSolved(state)) return resultText(state, words);
  if (state.feedback?.kind === 'hint') return adviceText(state, words);
  return [headlineText(state, words), detailText(state, words)];
}

export function gameHeard(state: State, words: Words): string {
  return heard(
    state,
    words,
    gameText,
    selectAided(state) ? counterText(state, words) : words.moves(selectMade(state)),
  );
}
