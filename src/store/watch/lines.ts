// Stepping through the recursion in Why, where a step is a move or else a line.

import { weakMapMemoize } from 'reselect';
import { callTree, linesBefore, type PlacedCall, type RunLine } from '../../core/callTree';
import { stepBack, stepForward } from '../playback';
import { screenOf, selectMotion, selectPlaying, selectRun } from '../selectors';
import { atRest, type State } from '../state';
import { selectShowsWhy } from './watch';

const treeOf = weakMapMemoize(callTree);
const linesOf = weakMapMemoize(linesBefore);

export function selectCallTree(state: State): readonly PlacedCall[] {
  return treeOf(selectRun(state).route.plan);
}

export function selectByLine(state: State): boolean {
  return selectShowsWhy(state) && screenOf(state, 'watch').byLine === true;
}

export function chooseByLine(state: State, byLine: boolean): State {
  return { ...state, screen: { ...screenOf(state, 'watch'), byLine, line: undefined } };
}

/** The lines that lead up to the next move. There are none in a detour, or when stepping by move. */
function selectLines(state: State): readonly RunLine[] {
  const { route, cursor } = selectRun(state);
  const index = cursor - route.detour.length;
  return selectByLine(state) && index >= 0 ? linesOf(selectCallTree(state), route.plan, index) : [];
}

function selectSteppedTo(state: State): number | undefined {
  const { line, run } = screenOf(state, 'watch');
  return line?.after === run ? line.at : undefined;
}

/** A run starts at its first line. Anything but a step leaves it just before the next move. */
export function selectLineIndex(state: State): number {
  const last = selectRun(state).cursor > 0 ? selectLines(state).length - 1 : 0;
  return Math.min(selectSteppedTo(state) ?? last, selectLines(state).length - 1);
}

export function selectLinesAhead(state: State): number {
  return selectLines(state).length - 1 - selectLineIndex(state);
}

/** The line that has just run. Play and a hand go by moves, and so have none. */
export function selectLine(state: State): RunLine | undefined {
  const goesByMoves = selectMotion(state) && selectSteppedTo(state) === undefined;
  if (goesByMoves || selectPlaying(state)) return undefined;
  return selectLines(state)[selectLineIndex(state)];
}

function atLine(state: State, at: number): State {
  const watch = screenOf(state, 'watch');
  return selectByLine(state)
    ? { ...state, screen: { ...watch, line: { at, after: watch.run } } }
    : state;
}

export function stepOn(state: State): State {
  if (selectLinesAhead(state) > 0) return atLine(atRest(state), selectLineIndex(state) + 1);
  const moved = stepForward(state);
  return moved.screen === state.screen ? moved : atLine(moved, 0);
}

export function retrace(state: State): State {
  if (selectLineIndex(state) > 0) return atLine(atRest(state), selectLineIndex(state) - 1);
  const moved = stepBack(state);
  return moved.screen === state.screen ? moved : atLine(moved, Infinity);
}
