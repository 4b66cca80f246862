import { pairFrom } from './counting';
import { movesOfRings, ringsMoved, type Move } from './move';
import { ringsOn, type Position } from './position';

// Programs read these formats, so they never change and are the same in every language.

function ringList(position: Position): string {
  return `[${ringsOn(position).join(', ')}]`;
}

/** One line for each ring that moves, so two for a pair. */
export function logLines(move: Move): string[] {
  if (!move.paired) {
    const direction = move.direction === 'on' ? 'ON ' : 'OFF';
    return [`Put ${direction} Ring<${move.ring}> ---> ${ringList(move.after)}`];
  }
  return movesOfRings(move.before, pairFrom(2, move.before)).flatMap(logLines);
}

export function logText(start: Position, moves: readonly Move[]): string {
  return [
    `Start ---> ${ringList(start)}`,
    ...moves.flatMap(logLines),
    `Finish ---> ${ringList(moves.at(-1)?.after ?? start)}`,
  ].join('\n');
}

/** The form that Chinese tutorials use: 下1 下3 上1 下1、2. */
export function shortText(moves: readonly Move[]): string {
  return moves
    .map((move) => (move.direction === 'on' ? '上' : '下') + ringsMoved(move).join('、'))
    .join(' ');
}
