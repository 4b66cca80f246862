import type { Move } from '../core/move';
import { cursorAfter } from '../run/list';
import { followedTo, isFinished } from '../run/run';
import { stopShowing } from './help';
import { runAfter } from './playback';
import { atRest, continueRun, dismissOffer } from './runs';
import {
  selectCounting,
  selectList,
  selectMade,
  selectNext,
  selectRun,
  selectSpeaking,
} from './selectors';
import type { State } from './state';

/** A ring of this size or more moves every 16 moves, which is never far off. */
const SMALLEST_MILESTONE = 5;

/** One of the three biggest rings, after which the toy is worth checking against the picture. */
function isBig({ ring }: Move, rings: number): boolean {
  return ring >= Math.max(SMALLEST_MILESTONE, rings - 2);
}

/** The person has made the move on the real toy, so the next one shows at once. */
export function confirmMove(state: State): State {
  const move = selectNext(state);
  if (!move) return state;
  const before = selectRun(state);
  const run = followedTo(before, cursorAfter(before, selectCounting(state), selectMade(state) + 1));
  const moved = atRest(continueRun(dismissOffer(state), run));
  const checks = isBig(move, run.route.rings) && !isFinished(run);
  const waits = checks || isFinished(run);
  const { playback } = stopShowing(state);
  return {
    ...moved,
    playback:
      playback.is === 'speaking'
        ? { ...playback, running: playback.running && !waits }
        : moved.playback,
    feedback: checks ? { kind: 'checkToy' } : null,
  };
}

/** No motion is shown, since the real toy makes none: the instruction before is simply given again. */
export function repeatInstruction(state: State): State {
  const back = atRest(continueRun(state, runAfter(state, -1)));
  return state.playback.is === 'speaking' ? { ...back, playback: state.playback } : back;
}

/** Starts the spoken guide, or pauses or resumes it. */
export function toggleHandsFree(state: State): State {
  if (isFinished(selectRun(state))) return state;
  const running = !selectSpeaking(state);
  return { ...state, playback: { is: 'speaking', running }, feedback: null };
}

/** The index of the next move of a big ring, or of the biggest that is left; −1 at the finish. */
export function selectMilestone(state: State): number {
  const made = selectMade(state);
  const ahead = selectList(state).moves.slice(made + 1);
  const least = Math.min(SMALLEST_MILESTONE, Math.max(...ahead.map(({ ring }) => ring)));
  const index = ahead.findIndex(({ ring }) => ring >= least);
  return index < 0 ? -1 : made + 1 + index;
}
