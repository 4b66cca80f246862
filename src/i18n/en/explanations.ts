import type { Move } from '../../core/move';
import type { Direction } from '../../core/position';
import { VERB, capital, count, moves, phrase } from './phrases';

type Order = 'first' | 'then' | 'last';

export const explanations = {
  why: {
    chain: 'Why this move',
    reachGoal: 'Reach the goal',
    reach: (digits: string): string => `Reach ${digits}`,
    goal(direction: Direction, n: number, all: boolean, order?: Order, partly?: boolean): string {
      const which = n === 1 ? 'ring 1' : all ? (n === 2 ? 'both' : `all ${n}`) : `1–${n}`;
      const goal = `${partly ? 'partly ' : ''}${VERB[direction]} ${which} ${direction}`;
      return order ? `${order === 'last' ? 'finally' : order} ${goal}` : capital(goal);
    },
    now: (move: Move): string => `now ${phrase(VERB, move)}`,
    justMade: (move: Move): string => `last move: ${phrase(VERB, move)}`,

    noCall: 'This move is part of a detour, so no call of the solver leads to it.',
    notYet: 'No move has been made yet.',
    finished: 'The goal is reached: every call has returned.',
    tree: 'The calls along the timeline',
    treeLabel: (calls: number, depth: number): string =>
      `${count(calls, 'call')}, nested ${depth} deep.`,
    lastMoves: (n: number): string => (n === 1 ? 'last move' : `last ${moves(n)}`),
    someMoves: (n: number): string => `${n} of its moves`,
    previousCall: 'Previous call',
    nextCall: 'Next call',
    finishCall: 'Finish this call',
    code: 'The two procedures',

    promise: {
      off: 'Takes rings 1–n from all on to all off',
      on: 'Takes rings 1–n from all off to all on',
    },
    recursion:
      'This is recursion: each procedure calls itself and the other for fewer rings, and waits at the tinted line for that call to end. As in the Tower of Hanoi, each extra ring about doubles the work.',
    wholeTree: 'Show the whole tree',
    zoomed: (call: string): string => `Zoomed in on ${call}`,
  },

  numbers: {
    gray: 'The position is a number',
    ring: 'Ring',
    grayRow: 'Gray code',
    binaryRow: 'Binary',
    grayHow: 'Read from the left: a 1 flips the binary digit before it, and a 0 repeats it.',
    fromAllOff: (n: number, saySingle: boolean): string =>
      `${count(n, saySingle ? 'single move' : 'move')} from all off`,
    whenPaired: (n: number): string => `That is ${moves(n)} in paired counting.`,

    line: 'Every position is on one line',
    you: (n: number): string => `you: ${n}`,
    deadEnd: 'dead end',
    lineHow: (positions: number): string =>
      `The ${positions} positions stand in a row, so there are never more than two single moves: one each way. Only one leads to the goal.`,
    toward: 'toward the goal',
    away: 'away from the goal',
    table: 'How many moves',
    recurrence:
      'clean(n) is clean(n − 2), one move, fill(n − 2) and clean(n − 1), so the single count is',
    settled: (single: number, paired: number, farthest: number): string =>
      `Nine rings come off in ${single} moves, or ${paired} if rings 1 and 2 moved together count as one; ${farthest} is the way from the dead end, where only ring 9 is on.`,
  },
};
