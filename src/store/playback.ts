import { undoing } from '../core/move';
import { cursorAfter } from '../run/list';
import { newRun, restarted, withCursor, type Run } from '../run/run';
import { FASTEST_ANIMATED_SPEED } from '../saved/settings';
import { playedSpeed } from './pace';
import { continueRun, replaceRun } from './runs';
import {
  selectCounting,
  selectFinished,
  selectList,
  selectMade,
  selectMotion,
  selectNext,
  selectPlaying,
  selectPosition,
  selectRun,
  selectRunScreen,
  selectScreen,
} from './selectors';
import { RESTING, atRest, endPredict, type Look, type Motion, type State } from './state';

/** Whether Play shows the motion of the next move, or with −1 of the last. */
function animates(state: State, ahead: 0 | -1): boolean {
  const speed = playedSpeed(state, selectMade(state) + ahead);
  return !state.reducedMotion && speed >= FASTEST_ANIMATED_SPEED;
}

/** The state has changed already, and the picture follows, where motion is shown at all. */
export function inMotion(state: State, motion: Motion, playing = false): State {
  if (state.reducedMotion) return atRest(state);
  return { ...atRest(state), playback: { is: 'moving', motion, playing } };
}

/** The run with its cursor so many moves further along the list. */
function runAfter(state: State, moves: number): Run {
  const run = selectRun(state);
  return withCursor(run, cursorAfter(run, selectCounting(state), selectMade(state) + moves));
}

export function stepForward(state: State, playing = false): State {
  const move = selectNext(state);
  if (!move) return atRest(state);
  return inMotion(continueRun(state, runAfter(state, 1)), { move, kind: 'forward' }, playing);
}

export function stepBack(state: State): State {
  const move = selectList(state).moves[selectMade(state) - 1];
  if (!move) return atRest(state);
  return inMotion(continueRun(state, runAfter(state, -1)), { move: undoing(move), kind: 'back' });
}

/** A game under review goes back to its own first move. */
export function reset(state: State): State {
  const left = selectRun(state);
  const run = left.route.isReplay ? newRun(left.route) : restarted(left);
  return replaceRun(state, { screen: selectRunScreen(state), run });
}

/** Begins the next move of play, or stops when there is none. */
function playOn(state: State, playing: boolean): State {
  if (!playing || selectFinished(state)) return { ...state, playback: RESTING };
  if (animates(state, 0)) return stepForward(state, true);
  return { ...atRest(state), playback: { is: 'ticking' } };
}

/** Resumes the motion in hand, if there is one. From the finish it starts again. */
export function play(state: State): State {
  const motion = selectMotion(state);
  if (motion && animates(state, -1)) return endPredict(inMotion(state, motion, true));
  return endPredict(playOn(selectFinished(state) ? reset(state) : state, true));
}

/** Holds whatever is going by itself. */
export function pause(state: State): State {
  const { playback } = state;
  if (playback.is === 'showing')
    return { ...state, playback: { ...playback, running: false, playsAll: false } };
  if (playback.is === 'ticking' || playback.is === 'rushing')
    return { ...state, playback: RESTING };
  if (playback.is !== 'moving') return state;
  // Only Play could finish a held move.
  const canResume = selectScreen(state).ahead === 'played';
  return { ...state, playback: canResume ? { is: 'held', motion: playback.motion } : RESTING };
}

export function togglePlay(state: State): State {
  return selectPlaying(state) ? pause(state) : play(state);
}

/** Goes to one move of a look, and plays it unless the look is only being put back. */
export function showMove(state: State, at: number, change: Partial<Look> = {}): State {
  const { playback, reducedMotion } = state;
  if (playback.is !== 'showing' || !playback.moves[at]) return state;
  const [running, stretch] = [!reducedMotion, { from: 0, to: reducedMotion ? 0 : 1 }];
  return { ...state, playback: { ...playback, at, stretch, running, playsAll: false, ...change } };
}

/** The index, in a look, of the first move that has not been confirmed. */
export function selectUnconfirmed(state: State): number {
  const { playback } = state;
  const moves = playback.is === 'showing' ? playback.moves : [];
  return moves.findIndex(({ before }) => before === selectPosition(state));
}

/** The clock's word that the motion has run to its end. */
export function land(state: State): State {
  const { playback } = state;
  if (playback.is === 'rushing') return tick(state, 1);
  if (playback.is !== 'showing') return playOn(state, selectPlaying(state));
  if (!playback.playsAll) return pause(state);
  // Watching records nothing, so at its end it returns to where the person is.
  return playback.at + 1 < playback.moves.length
    ? showMove(state, playback.at + 1, { playsAll: true })
    : pause(showMove(state, selectUnconfirmed(state)));
}

/** The clock's word that so many moves are due, at a speed that shows no motion. */
export function tick(state: State, moves: number): State {
  const { playback } = state;
  if (playback.is === 'rushing') {
    const at = playback.at + moves;
    return { ...state, playback: at < playback.moves.length ? { ...playback, at } : RESTING };
  }
  // It stops short of a move that is to go more slowly.
  const made = selectMade(state);
  let due = 1;
  while (due < moves && playedSpeed(state, made + due) <= playedSpeed(state, made)) due++;
  return playOn(continueRun(state, runAfter(state, due)), true);
}

/** Goes on in the way that a new speed, or a new wish for less motion, calls for. */
export function respeed(state: State): State {
  if (state.playback.is === 'showing' || state.playback.is === 'rushing')
    return state.reducedMotion ? pause(state) : state;
  const playing = selectPlaying(state);
  const isAnimated = playing ? animates(state, selectMotion(state) ? -1 : 0) : !state.reducedMotion;
  const suits = selectMotion(state) ? isAnimated : !playing || !isAnimated;
  return suits ? state : playOn(state, playing);
}
