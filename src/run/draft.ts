import {
  MOST_RINGS,
  allOn,
  allRings,
  uniformity,
  type Direction,
  type Position,
} from '../core/position';
import { readPosition } from '../core/typedPosition';
import { routeOf } from './route';
import { directionOf, newRun, positionOf, type Measure, type Run } from './run';

/** A real toy being matched. It touches no run until it is applied. */
export interface Draft {
  readonly rings: number;
  readonly direction: Direction;
  /** A guide's own goal, where that is neither all on nor all off. */
  readonly goal: Position | null;
  /** Holds all nine rings, so that the ring slider can pass over some and bring them back. */
  readonly tapped: Position;
  readonly text: string;
  readonly touched: number;
  /** Its record stays, so that no tab brings back an earlier version of it. */
  readonly isCancelled?: boolean;
}

export function draftOf(run: Run): Draft {
  const { rings } = run.route;
  const spareRings = allOn(MOST_RINGS) & ~allOn(rings);
  const tapped = positionOf(run) | spareRings;
  const hasOwnGoal = run.screen === 'guide' && !uniformity(rings, run.route.goal);
  const goal = hasOwnGoal ? run.route.goal : null;
  return { rings, direction: directionOf(run), goal, tapped, text: '', touched: 0 };
}

export function enteredAt(draft: Draft | null): number {
  return draft && !draft.isCancelled ? draft.touched : 0;
}

export function draftPosition({ text, rings, tapped }: Draft): Position {
  const reading = readPosition(text, rings);
  return reading.ok ? reading.value : tapped & allOn(rings);
}

export function runOfDraft(draft: Draft, measure?: Measure): Run {
  const { rings, direction, goal } = draft;
  return newRun(routeOf(rings, draftPosition(draft), goal ?? allRings(rings, direction)), measure);
}

/** Whether the typed text cannot be read as a position, so that the picture does not show it. */
export function isUnread({ text, rings }: Draft): boolean {
  return text !== '' && !readPosition(text, rings).ok;
}
