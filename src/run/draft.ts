import {
  MOST_RINGS,
  allOn,
  allRings,
  opposite,
  type Direction,
  type Position,
} from '../core/position';
import { readPosition } from '../core/typedPosition';
import { routeOf } from './route';
import { directionOf, newRun, positionOf, type Run } from './run';

/** A real toy being matched. It touches no run until it is applied. */
export interface Draft {
  readonly rings: number;
  readonly direction: Direction;
  /** Holds all nine rings, so that the ring slider can pass over some and bring them back. */
  readonly tapped: Position;
  readonly text: string;
  /** The marks of the latest places when it was last changed, where they are known. */
  readonly after: readonly string[] | null;
}

export function draftOf(run: Run): Draft {
  const { rings } = run.route;
  const spareRings = allOn(MOST_RINGS) & ~allOn(rings);
  const tapped = positionOf(run) | spareRings;
  return { rings, direction: directionOf(run), tapped, text: '', after: null };
}

/** A toy of any size that is about to go that way. */
export function startOf(direction: Direction): Pick<Draft, 'direction' | 'tapped'> {
  return { direction, tapped: allRings(MOST_RINGS, opposite(direction)) };
}

export function draftPosition({ text, rings, tapped }: Draft): Position {
  const reading = readPosition(text, rings);
  return reading.ok ? reading.value : tapped & allOn(rings);
}

export function runOfDraft(draft: Draft): Run {
  const { rings, direction } = draft;
  return newRun(routeOf(rings, draftPosition(draft), allRings(rings, direction)));
}

/** Whether there is typed text that the picture does not stand for. */
export function isUnread({ text, rings }: Draft): boolean {
  return text !== '' && !readPosition(text, rings).ok;
}

/** Whether the draft shows just where a run is, and leads the same way. */
export function matches(draft: Draft, run: Run): boolean {
  const sameToy = draft.rings === run.route.rings && draftPosition(draft) === positionOf(run);
  return sameToy && draft.direction === directionOf(run) && !isUnread(draft);
}
