// The words of the panels, the dialogs and the sheet, which the first screen does without.

import type { Direction } from '../../core/position';
import type { Reason } from '../../core/reason';
import type { Call } from '../../core/solver';
import { VERB, capital, count, moves, span } from './phrases';

export const later = {
  why: {
    stack: 'The calls under way, outermost first',
    reason: ({ is, n }: Reason): string =>
      ({
        frees: `ring ${n} needs ${['ring 1', '1 and 2'][n - 3] ?? `1 to ${n - 2}`} off`,
        smaller: `all on again, for clean(${n - 1})`,
        rest: `ring ${n} is done: now the rest`,
        needs: `ring ${n} needs ring ${n - 1} on`,
        restores: `ring ${n} is on: now the rest`,
        known: `all on first, for clean(${n + 1})`,
        goal: 'to reach the goal',
      })[is],
    toEnd: { off: 'to free the bar', on: 'to put every ring on' },
    rings: (n: number): string => (n > 1 ? `rings 1–${n}` : 'ring 1'),
    movesLeft: (n: number): string => `${moves(n)} left`,
    noCall: 'No call leads here: this move is part of a detour.',
    detour: 'detour',
    returned: 'Every call has returned.',
    finish: (call: string): string => `Finish ${call}`,

    stepBy: 'Step',
    steps: { move: 'By move', line: 'By line' },
    briefSteps: { move: 'Move', line: 'Line' },
    task({ rings, direction }: Call, place?: 'first' | 'later'): string {
      const opening = place ? { first: 'First ', later: 'Now ' }[place] : '';
      return capital(`${opening}${VERB[direction]} ${span(rings)} ${direction}`);
    },
    outermost: (name: string, { rings, direction }: Call): string =>
      `${name} is a call: the task of getting ${span(rings)} ${direction}, by following the lines of ${name.replace(/\d+/, 'n')}.`,
    calls: ({ is, n }: Reason, caller: string, called: string): string =>
      `${
        {
          frees: `Ring ${n} needs ${span(n - 2)} off`,
          smaller: `Ring ${n - 1} is next, and clean starts from all on`,
          rest: `Ring ${n} is done, and the rest remain`,
          needs: `Ring ${n} needs ring ${n - 1} on`,
          restores: `Ring ${n} is on, and the rest remain`,
          known: 'The way leads through all on',
          goal: 'The goal lies this way',
        }[is]
      }, so ${caller} calls ${called}.`,
    movesItself: (name: string, rings: number): string =>
      rings > 2
        ? `The way is clear, so ${name} moves ring ${rings}.`
        : `${name} is small enough to need no other call.`,
    done: ({ rings, direction }: Call): string =>
      `${capital(span(rings))} ${rings > 1 ? 'are' : 'is'} ${direction}`,
    returns: (name: string, caller: string | undefined, wasLast: boolean): string =>
      `${name} is done and returns.${caller ? ` ${caller} ${wasLast ? 'has no line left' : 'goes on from where it waited'}.` : ''}`,
    cutShort: 'The goal is reached, so the calls under way stop here.',

    code: 'The two procedures',
    promise: { off: 'all on → all off', on: 'all off → all on' },
    statement: (ring: number | 'n', direction: Direction): string => `ring ${ring} ${direction}`,
    waits: (calls: string, several: boolean): string => `${calls} ${several ? 'wait' : 'waits'}`,
    recursion:
      'Recursion: two recipes call each other, for fewer rings each time. Each row under the toy is a call.',
    write: 'Write them yourself',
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
    settled: (single: number, paired: number, farthest: number, pairs: number): string =>
      `Nine rings come off in ${single} moves, or ${paired} if rings 1 and 2 moved together count as one. From the dead end, where only ring 9 is on, it takes ${farthest}, or ${pairs} counted that way.`,
  },

  list: {
    sheetSteps:
      'The box says what each step of several rings means. “↓1… ×5” is five moves, starting with ring 1 off.',

    rowStep: (rings: number, direction: Direction): string => `1–${rings} ${direction}`,
    noPrinter: 'If nothing prints, as in some apps, take a screenshot.',
    printAgain: 'Print again',

    firstWrong: 'first wrong move',

    label: 'All moves',
    start: 'Start',
    move: 'Move',
    position: (rings: number): string => (rings === 1 ? 'Ring 1' : `Rings ${rings}…1`),
    backToPresent: 'Back to the present move',
    logLines: 'Log lines',
    copy: 'Copy',
    print: 'Print',
    copyTitle: 'Copy the moves',
    format: 'Format',
    formats: { log: 'Log', short: 'Short (下 off, 上 on)' },
    text: 'Text to copy',
    copied: 'Copied.',
    copyByHand:
      'This browser would not copy it. The text is selected, so you can copy it yourself.',
    sheetStart: (position: string): string => `(${position})`,
    sheetHere: (made: number): string => `You are at the boxed line, after move ${made}.`,
    sheetKey: (rings: number): string =>
      `Each line gives the move and the position after it: ring ${rings} first, ring 1 (at the tip) last, ● on, ○ off.`,
  },

  settings: {
    paired: 'Count rings 1 and 2 together as one move',
    pairedDetail: 'Nine rings then take 256 moves instead of 341.',
    mirrored: 'Mirror',
    mirroredDetail: 'Put the handle on the right.',
    characterKeys: 'Single-character keys',
    characterKeysDetail: '1–9, H, S, A, T, C, −, + and ?',
    theme: 'Theme',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    sound: 'Sound and vibration',
    soundDetail: 'A note for each ring as it lands, and a buzz when one can’t move.',
    earlier: 'Earlier runs',
    kinds: { watch: 'Watch', game: 'Game', guide: 'Guide' },
    goal: (position: string): string => `Goal: ${position}`,
  },

  help: {
    rule: 'Ring 1 can always move. Ring 4 can move only when ring 3 is on and rings 1 and 2 are off, and likewise for every ring.',

    history:
      'Nobody knows where or when the puzzle was invented. It was written about in the 1500s both in Italy, by Luca Pacioli and Girolamo Cardano, and in China, by Yang Shen.',
    turn: 'Drag beside the rings to turn the toy. Pinch, or Ctrl and the wheel, to zoom.',
  },
};
