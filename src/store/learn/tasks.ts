// Learn as a list of tasks: the toy that each sets out, and the presses that answer it.

import { otherRing, turnAt } from '../../core/method';
import { plan } from '../../core/plan';
import {
  DEFAULT_RINGS,
  allRings,
  fromDigits,
  randomPosition,
  type Direction,
  type Position,
} from '../../core/position';

export const CHAPTERS = ['onOff', 'stick', 'turns', 'whose', 'recipe'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** One round of a task. */
export interface Question {
  readonly rings: number;
  readonly start: Position;
  readonly goal: Position;
  /** The rings to press, in order. They may stop short of the goal. */
  readonly answers: readonly number[];
}

export interface Task {
  readonly name: string;
  readonly chapter: Chapter;
  readonly ask: (seed: number, round: number) => Question;
  readonly rounds?: number;
  /** It is answered by counting. */
  readonly counts?: true;
  /** The recipe that it asks for. */
  readonly writes?: Direction;
}

function pressing(digits: string, ...answers: number[]): Task['ask'] {
  const start = fromDigits(digits);
  return () => ({ rings: digits.length, start, goal: start, answers });
}

function solving(from: string, to: string): Task['ask'] {
  const rings = from.length;
  const start = fromDigits(from);
  const goal = fromDigits(to);
  return () => ({
    rings,
    start,
    goal,
    answers: plan(rings, start, goal).moves.map(({ ring }) => ring),
  });
}

/** A ring sticks in two ways: a lower ring is on, or its neighbour is off. */
function tryingStuckRing(seed: number, round: number): Question {
  return (round === 0 ? pressing('1110', 4) : pressing('1100', 3))(seed, round);
}

/** In half of all positions the answer is ring 2, so the answer is chosen before the position. */
function findingOtherRing(seed: number): Question {
  const answer = 2 + (seed % 5);
  const start = randomPosition(seed, 6, (position) => otherRing(position) === answer);
  return { rings: 6, start, goal: start, answers: [answer] };
}

/** One move, from a position whose count is odd in the first round, and then even, and then either. */
function counting(direction: Direction): Task['ask'] {
  return (seed, round) => {
    const rings = 5 + (seed % 3);
    const goal = allRings(rings, direction);
    const parity = [1, 0][round] ?? seed % 2;
    const start = randomPosition(seed, rings, (position) => {
      const { counted } = turnAt(position, goal);
      // Putting on, the example must have a ring that is on and yet is not counted.
      const isTelling = counted.length > 1 && (direction === 'off' || !counted.includes(rings));
      return isTelling && counted.length % 2 === parity;
    });
    return { rings, start, goal, answers: [turnAt(start, goal).ring] };
  };
}

export const TASKS = [
  { name: 'ringOne', chapter: 'onOff', ask: pressing('1111', 1, 1) },
  { name: 'stuck', chapter: 'stick', ask: tryingStuckRing, rounds: 2 },
  { name: 'two', chapter: 'stick', ask: pressing('01101', 1, 4) },
  { name: 'other', chapter: 'stick', ask: findingOtherRing },
  { name: 'turns', chapter: 'turns', ask: solving('1111', '0000') },
  { name: 'countOff', chapter: 'whose', ask: counting('off'), rounds: 3, counts: true },
  { name: 'loose', chapter: 'whose', ask: solving('000', '111') },
  { name: 'countOn', chapter: 'whose', ask: counting('on'), rounds: 3, counts: true },
  { name: 'end', chapter: 'whose', ask: pressing('1'.repeat(DEFAULT_RINGS)) },
  { name: 'writeOff', chapter: 'recipe', ask: pressing('11111'), writes: 'off' },
  { name: 'writeOn', chapter: 'recipe', ask: pressing('00000'), writes: 'on' },
] as const satisfies readonly Task[];

export type TaskName = (typeof TASKS)[number]['name'];
