import { pairFrom } from '../../core/counting';
import { distance } from '../../core/gray';
import { allOn, type Position } from '../../core/position';
import { moveByHand } from '../moves';
import { continueRun } from '../runs';
import { selectFinished, selectNext, selectPosition, selectRun } from '../selectors';
import { showNextMove } from '../showHow';
import { atRest, type State } from '../state';
import { recordWin } from './results';
import { shortcutsIn } from './shortcuts';

/** What a hint that is showing names: a move, Undo, or the size of a shortcut on the shortest way. */
export function selectAdvice(state: State): 'move' | 'undo' | number | null {
  if (state.feedback?.kind !== 'hint') return null;
  const { route, cursor, shortcuts } = selectRun(state);
  if (shortcuts.at(-1)?.[1] === cursor && cursor === route.detour.length) return 'undo';
  const from = selectPosition(state);
  const isOnTheWay = (to: Position): boolean =>
    distance(from, to) + distance(to, route.goal) === distance(from, route.goal);
  return shortcutsIn(state).find((rings) => isOnTheWay(from ^ allOn(rings))) ?? 'move';
}

function markHinted(state: State): State {
  return atRest(continueRun(state, { ...selectRun(state), hinted: true }));
}

/** The first press says which move and why, and the second shows how. */
export function hint(state: State): State {
  if (selectFinished(state)) return state;
  if (selectAdvice(state) === 'move') return showNextMove(state);
  return { ...markHinted(state), feedback: { kind: 'hint' } };
}

export function moveForMe(state: State): State {
  const move = selectNext(state);
  if (!move) return state;
  const rings = move.paired ? pairFrom(2, move.before) : [move.ring];
  return recordWin(moveByHand(markHinted(state), rings));
}
