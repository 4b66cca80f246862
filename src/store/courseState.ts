// All that the rest of the page knows of Learn, whose own code loads only when it is asked for.

import type { Position } from '../core/position';
import { fullRun, type Run } from '../run/run';
import type { Lesson } from '../saved/progress';

/** What a task may ask of the toy. */
export interface CourseToy {
  /** The rings that are picked out, as the bits of a position. */
  readonly marked: Position;
  readonly level: boolean;
  readonly names: 'landmarks' | 'parts' | null;
  /** Whether the numerals are buttons. */
  readonly buttons: boolean;
  /** Whether a ring can be dragged through its motion. */
  readonly drags: boolean;
}

/** What Learn has to say of the last press. The next right answer clears it. */
export type Verdict =
  { readonly is: 'hint' | 'ran' } | { readonly is: 'wrongRing'; readonly ring: number };

export interface Course {
  /** Learn's toy, which is no one's run. */
  readonly run: Run;
  readonly toy: Partial<CourseToy>;
  /** This tab's own place, which another tab does not move. Null until Learn has loaded. */
  readonly place: Lesson | null;
  /** The recipe has an address of its own. Until Learn has loaded, this is what was asked for. */
  readonly inRecipe: boolean;
  readonly verdict: Verdict | null;
}

export const FIRST_COURSE: Course = {
  run: fullRun(5, 'off'),
  toy: { level: true, buttons: false, drags: false },
  place: null,
  inRecipe: false,
  verdict: null,
};
