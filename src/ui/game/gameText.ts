import { turnAt } from '../../core/method';
import {
  ALL_OFF,
  MOST_RINGS,
  highestRingOn,
  isOn,
  ringNumbers,
  uniformity,
} from '../../core/position';
import type { Words } from '../../i18n/en';
import { countMade } from '../../run/list';
import {
  directionOf,
  fewestOf,
  isFinished,
  isFull,
  isHelped,
  type Run,
  type Score,
} from '../../run/run';
import { ringAimedAt } from '../../run/steps';
import { selectAided } from '../../store/game/game';
import { selectAdvice } from '../../store/game/hints';
import { outcomeOf } from '../../store/game/results';
import { shortcutsIn } from '../../store/game/shortcuts';
import {
  selectDrawnMove,
  selectLeft,
  selectMade,
  selectMotion,
  selectNext,
  selectPosition,
  selectRun,
  selectSolved,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { heard } from '../caption/Announcer';
import { countText, counterText, selectLoose, solvedText, type Saying } from '../caption/sayings';
import { clockTime } from '../format';

/** Levels this long are told as a row of milestones. */
const SHORTEST_LONG_LEVEL = 5;

export function selectPerfect(state: State): boolean {
  const run = selectRun(state);
  return !run.hinted && selectMade(state) === fewestOf(run);
}

function scoreText({ moves, seconds, helped }: Score, { game }: Words): string {
  return game.score(moves, seconds === null ? null : clockTime(seconds), helped);
}

/** The sender's score, with the player's once there is one. */
function challengeText(run: Run, rival: Score, words: Words): string {
  const { game } = words;
  const own = { moves: countMade(run), seconds: run.seconds, helped: isHelped(run) };
  return words.sentences(
    isFinished(run)
      ? game.scores(scoreText(own, words), scoreText(rival, words))
      : game.rival(scoreText(rival, words)),
    run.counting === 'paired' ? game.countsPairs : '',
  );
}

function resultText(state: State, words: Words): Saying {
  const { caption, game } = words;
  const run = selectRun(state);
  const made = selectMade(state);
  if (made === 0) return [solvedText(state, words), caption.nothingToDo];
  const news = state.feedback?.kind === 'won' ? state.feedback : null;
  const earned = news?.earned ? game.earned(news.earned) : '';
  if (run.rival) {
    return [
      game.outcomes[outcomeOf(run, run.rival)],
      words.sentences(challengeText(run, run.rival, words), earned),
    ];
  }
  const perfect = words.sentences(game.perfect, run.route.goal === ALL_OFF ? game.barIsFree : '');
  const isSummit = isFull(run) && run.route.rings === MOST_RINGS;
  return [
    isSummit
      ? game.summit[directionOf(run)]
      : selectPerfect(state)
        ? perfect
        : solvedText(state, words),
    words.sentences(
      caption.compared(made, fewestOf(run)),
      news?.isBest ? game.newBest : '',
      isHelped(run) ? game[run.hinted ? 'withHints' : 'withShortcuts'] : '',
      earned,
    ),
  ];
}

function adviceText(state: State, words: Words): Saying | null {
  const { game, caption, method } = words;
  const advice = selectAdvice(state);
  const next = selectNext(state);
  if (advice === null || !next) return null;
  if (advice === 'undo') return [game.advice(game.undo), game.wrongShortcut];
  if (advice !== 'move') {
    const direction = isOn(selectPosition(state), 1) ? 'off' : 'on';
    return [game.advice(game.shortcut(advice, direction)), game.rightShortcut];
  }
  const run = selectRun(state);
  const { goal } = run.route;
  const ticks = goal === ALL_OFF ? '' : method.ticks(turnAt(next.before, goal));
  return [caption.hint(next), words.sentences(ticks, countText(run, words))];
}

function headingText(state: State, { caption, game }: Words): string {
  const { playback } = state;
  const glided = playback.is === 'gliding' ? playback.moves : [];
  const first = glided[0];
  const last = glided.at(-1);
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
  const { rings, goal } = run.route;
  if (isFinished(run)) return '';
  if (state.feedback?.kind === 'wrongWay') return caption.wrongWay;
  if (run.rival) return challengeText(run, run.rival, words);
  if (selectLoose(state)) return caption.loose;
  if (run.cursor === 0) return shortcutsIn(state).length > 0 ? game.howWithShortcuts : game.how;
  if (rings < SHORTEST_LONG_LEVEL) return '';
  const settled = ringNumbers(rings).filter((ring) => ring > ringAimedAt(run));
  return words.sentences(
    settled.length > 0 ? game.settled(settled, uniformity(rings, goal)) : '',
    game.nextMilestone(ringAimedAt(run)),
  );
}

export function gameText(state: State, words: Words): Saying {
  if (selectSolved(state)) return resultText(state, words);
  return adviceText(state, words) ?? [headingText(state, words), detailText(state, words)];
}

export function gameHeard(state: State, words: Words): string {
  const progress = selectAided(state) ? counterText(state, words) : words.moves(selectMade(state));
  return heard(state, words, gameText, progress);
}
