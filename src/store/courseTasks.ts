// Learn as a table: what each task deals, and what answers it. Its words are in i18n.

import { distance } from '../core/gray';
import { ringBehind, turnAt } from '../core/method';
import { plan } from '../core/plan';
import {
  ALL_OFF,
  DEFAULT_RINGS,
  allOn,
  allRings,
  drawn,
  fromDigits,
  opposite,
  ringsOn,
  toggle,
  type Direction,
  type Position,
} from '../core/position';
import type { Lesson, Progress } from '../saved/progress';
import type { CourseToy } from './courseState';

export const CHAPTERS = [
  'onOff',
  'hands',
  'rule',
  'turns',
  'whose',
  'backOn',
  'own',
  'recipe',
] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** One round of a task. It is won once its rings are picked, in any order, and its moves made. */
export interface Deal {
  readonly rings: number;
  readonly start: Position;
  readonly goal: Position;
  readonly picks: Position;
  /** The rings to move, which may stop short of the goal. */
  readonly steps: readonly number[];
}

interface TaskRow {
  readonly chapter: Chapter;
  readonly deal: (seed: number, own: Progress['ownToy']) => Deal;
  readonly rounds?: number;
  /** The recipe that it asks for. */
  readonly writes?: Direction;
  readonly toy?: Partial<CourseToy>;
}

function picking(rings: number, start: Position, picks: Position): Deal {
  return { rings, start, goal: start, picks, steps: [] };
}

function walking(rings: number, start: Position, goal: Position, most = Infinity): Deal {
  const steps = plan(rings, start, goal)
    .moves.slice(0, most)
    .map(({ ring }) => ring);
  return { rings, start, goal, picks: ALL_OFF, steps };
}

function walk(from: string, to = from, most = Infinity): () => Deal {
  return () => walking(from.length, fromDigits(from), fromDigits(to), most);
}

function offRings(seed: number): Deal {
  const start = drawn(seed, 5, (position) => [2, 3].includes(ringsOn(position).length));
  return picking(5, start, allOn(5) ^ start);
}

function movableIn(start: Position): Deal {
  return picking(6, start, toggle(toggle(ALL_OFF, 1), ringBehind(start)));
}

/** Each ring is as often the ring behind. Among all positions, it is ring 2 in every other one. */
function movableRings(seed: number): Deal {
  const behind = 2 + (seed % 5);
  return movableIn(drawn(seed, 6, (position) => ringBehind(position) === behind));
}

/** One move, whose count is odd and even in turn, since the seed's last bit is the round's. */
function oneTurn(direction: Direction): (seed: number) => Deal {
  return (seed) => {
    const rings = 5 + (seed % 3);
    const goal = allRings(rings, direction);
    const start = drawn(seed >> 1, rings, (position) => {
      const { wrong, counted } = turnAt(position, goal);
      // Putting on, a ring that is in place must be left out of the count.
      const isTelling = counted.length > 1 && (direction === 'off' || wrong < rings);
      return isTelling && counted.length % 2 === seed % 2;
    });
    return walking(rings, start, goal, 1);
  };
}

function nearTheEnd(seed: number): Deal {
  const isNear = (position: Position): boolean => Math.abs(distance(position, ALL_OFF) - 8.5) < 2;
  return walking(5, drawn(seed, 5, isNear), ALL_OFF);
}

/** A toy that is at its goal goes the other way. */
function ownToy(moves: number): TaskRow['deal'] {
  return (_, { rings, tapped, direction }) => {
    const start = tapped & allOn(rings);
    const way = start === allRings(rings, direction) ? opposite(direction) : direction;
    return walking(rings, start, allRings(rings, way), moves);
  };
}

const LEVEL = { level: true };
const UNTOUCHED = { level: true, buttons: false };

// prettier-ignore
const ROWS = {
  parts: { chapter: 'onOff', deal: () => picking(5, allOn(5), 1), toy: { ...LEVEL, names: 'parts' } },
  onOff: { chapter: 'onOff', deal: offRings, toy: LEVEL },
  hold: { chapter: 'hands', deal: walk('1111'), toy: UNTOUCHED },
  oneOff: { chapter: 'hands', deal: walk('1111', '1110') },
  oneOn: { chapter: 'hands', deal: walk('1110', '1111') },
  twoOff: { chapter: 'hands', deal: walk('1111', '1101') },
  twoOn: { chapter: 'hands', deal: walk('1101', '1111') },
  rule: { chapter: 'rule', deal: () => movableIn(fromDigits('101100')), toy: LEVEL },
  movable: { chapter: 'rule', deal: movableRings, rounds: 3, toy: LEVEL },
  turns: { chapter: 'turns', deal: walk('1111', '0000'), rounds: 2, toy: LEVEL },
  whose: { chapter: 'whose', deal: oneTurn('off'), rounds: 3, toy: LEVEL },
  finish: { chapter: 'whose', deal: nearTheEnd, toy: LEVEL },
  loose: { chapter: 'backOn', deal: walk('000', '111'), toy: LEVEL },
  dropped: { chapter: 'backOn', deal: oneTurn('on'), rounds: 3, toy: LEVEL },
  enter: { chapter: 'own', deal: ownToy(0), toy: { ...LEVEL, names: 'landmarks' } },
  own: { chapter: 'own', deal: ownToy(3), toy: LEVEL },
  end: { chapter: 'own', deal: walk('1'.repeat(DEFAULT_RINGS)), toy: UNTOUCHED },
  writeOff: { chapter: 'recipe', deal: walk('11111', '00000', 0), writes: 'off', toy: UNTOUCHED },
  writeOn: { chapter: 'recipe', deal: walk('00000', '11111', 0), writes: 'on', toy: UNTOUCHED },
  recurse: { chapter: 'recipe', deal: walk('1'.repeat(DEFAULT_RINGS), '0', 0), toy: UNTOUCHED },
} satisfies Record<string, TaskRow>;

export type TaskName = keyof typeof ROWS;
export type Task = TaskRow & { readonly name: TaskName };

function isTaskName(name: string): name is TaskName {
  return Object.hasOwn(ROWS, name);
}

/** A name that this release does not know gives the first task. */
export function taskNamed(saved: string): Task {
  const name = isTaskName(saved) ? saved : 'parts';
  return { name, ...ROWS[name] };
}

export const TASKS: readonly Task[] = Object.keys(ROWS).map(taskNamed);

/** A place in Learn, with all that follows from it. */
export interface Standing {
  readonly place: Lesson;
  readonly task: Task;
  readonly deal: Deal;
  /** The ring that is to move next. */
  readonly step: number | undefined;
  readonly roundWon: boolean;
  /** The rounds that have been won, of so many. */
  readonly score: number;
  readonly rounds: number;
}

export function standingAt(place: Lesson, own: Progress['ownToy']): Standing {
  const { seed, round, made, picked } = place;
  const task = taskNamed(place.task);
  const deal = task.deal(seed, own);
  const step = deal.steps[made];
  // In the recipe, a run that passes counts as the one move.
  const roundWon = task.chapter === 'recipe' ? made > 0 : !step && picked === deal.picks;
  return {
    place,
    task,
    deal,
    step,
    roundWon,
    score: round + Number(roundWon),
    rounds: task.rounds ?? 1,
  };
}
