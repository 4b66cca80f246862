import type { Move } from '../core/move';
import type { Direction } from '../core/position';
import type { Refusal } from '../core/rule';
import type { Procedure } from '../core/solver';
import type { Stage } from '../core/stages';
import type { PositionError } from '../core/typedPosition';
import type { LinkError } from '../store/link';

const VERB = { on: 'put', off: 'take' };
const DOING = { on: 'putting', off: 'taking' };

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;
const moves = (n: number): string => count(n, 'move');

function named(rings: readonly number[]): string {
  if (rings.length === 1) return `ring ${rings[0]}`;
  return `rings ${rings.slice(0, -1).join(', ')} and ${rings.at(-1)}`;
}

function phrase(verbs: typeof VERB, { ring, paired, direction }: Move): string {
  return `${verbs[direction]} ${named(paired ? [1, 2] : [ring])} ${direction}`;
}

function positionError(error: PositionError): string {
  switch (error.code) {
    case 'empty':
      return 'Nothing was typed. Give a 0 or 1 for each ring, or the numbers of the rings that are on.';
    case 'tooLong':
      return `That is longer than ${error.limit} characters, too long for a position.`;
    case 'wrongLength':
      return `That is ${count(error.digits, 'digit')} for ${count(error.rings, 'ring')}.${error.digits === 1 ? ' For all off, write “off”.' : ' Each ring needs a 0 or a 1.'}`;
    case 'tooManyDigits':
      return `That is ${error.digits} digits, and the toy has at most 9 rings.`;
    case 'badDigit':
      return `Digit ${error.place} is a ${error.digit}. Use only 1 for on and 0 for off.`;
    case 'noSuchRing':
      return `There is no ring ${error.ring} on a toy of ${count(error.rings, 'ring')}.`;
    case 'namedTwice':
      return `Ring ${error.ring} is named twice.`;
    case 'range':
      return `“${error.text}” could be two rings or a range. List each ring that is on.`;
    case 'notAPosition':
      return `“${error.text}” is not a position. Use 0s and 1s, or ring numbers.`;
  }
}

function accepted(error: LinkError): string {
  switch (error.parameter) {
    case 'rings':
      return 'a whole number from 1 to 9.';
    case 'start':
    case 'goal':
      return `on, off or a position. ${positionError(error.cause)}`;
    case 'step':
      return `a whole number from 0 to ${error.last}.`;
    case 'count':
      return 'single or paired.';
    case 'tab':
      return 'moves, why or numbers.';
    case 'lang':
      return 'en, zh-Hans or zh-Hant.';
  }
}

export const en = {
  title: 'Chinese Rings 九连环',
  brand: '九连环',
  close: 'Close',
  moves,
  sentences: (...parts: string[]): string => parts.join(' ').trim(),
  position: (on: readonly number[], rings: number): string =>
    on.length === 0 ? 'all rings off' : on.length === rings ? 'all rings on' : `${named(on)} on`,
  move: (move: Move): string => capital(phrase(VERB, move)),
  rowMove: (rings: readonly number[], direction: Direction): string =>
    `${rings.join(', ')} ${direction}`,
  directions: { off: 'Take off', on: 'Put on' },
  ends: { off: 'all off', on: 'all on' },
  countings: { single: 'Single', paired: 'Paired' },

  header: {
    share: 'Share',
    copied: 'Link copied',
    language: 'Language',
    settings: 'Settings',
    help: 'Help',
  },

  toy: {
    label: (rings: number, position: string): string =>
      `The toy, with ${count(rings, 'ring')}: ${position}`,
    buttons: 'The toy’s rings',
    ring: (ring: number, on: boolean, movable: boolean | null): string =>
      `Ring ${ring}, ${on ? 'on' : 'off'}${movable === null ? '' : movable ? ', can move' : ', cannot move'}`,
    pair: '1+2 together',
    parts: {
      handle: 'handle',
      bar: 'bar',
      slot: 'slot',
      tip: 'tip',
      ring: 'ring',
      firstRing: 'ring 1',
      post: 'post',
      plate: 'plate',
    },
  },

  caption: {
    next: (move: Move): string => `Next: ${phrase(VERB, move)}`,
    doing: (move: Move): string => capital(phrase(DOING, move)),
    undoing: (move: Move): string => `Going back: ${phrase(DOING, move)}`,
    hint: (move: Move): string => `Hint: ${phrase(VERB, move)}`,
    invitation: 'Press Play, or move a ring yourself.',
    racing: 'Solving…',
    racingDetail: 'Pause or slow down to see each move.',
    playing: 'Playing',
    yourMove: 'Your move',
    wrongWay: 'These moves lead away from the goal. You may want to go back.',
    left: (n: number): string => `${moves(n)} to go.`,
    solved: { off: 'All off. The bar is free!', on: 'All on!', other: 'Goal reached!' },
    solvedIn: (n: number): string => `Solved in ${moves(n)}.`,
    nothingToDo: 'The toy is already at the goal.',
    compared: (made: number, fewest: number): string =>
      made === fewest
        ? `${moves(made)}, the fewest possible.`
        : `${moves(made)}; the fewest possible is ${fewest}.`,
    best: (n: number, time: string): string => `Best: ${moves(n)}, ${time}.`,
    newBest: (time: string): string => `${time}, a new best.`,
    unpaired: 'Rings 1 and 2 move together only when both are on or both are off.',
    refusal({ ring, mustGoOn, mustComeOff }: Refusal): string {
      const several = mustComeOff.length > 1;
      const causes = [
        mustGoOn && [`ring ${mustGoOn} is on`, `the post that it circles must be in the slot`],
        mustComeOff.length > 0 && [
          `${named(mustComeOff)} ${several ? 'are' : 'is'} off`,
          `${several ? 'their posts stop' : `post ${mustComeOff[0]} stops`} the bar sliding back`,
        ],
      ].filter((cause) => Array.isArray(cause));
      const needs = causes.map(([remedy, reason]) => `${remedy}: ${reason}.`);
      return `Ring ${ring} can’t move until ${needs.join(' Nor until ')}`;
    },
    afterward: 'Afterwards the toy looks like this.',
    helped: 'With help, so not a record.',
    stage: ({ name, ring }: Stage, direction: Direction): string =>
      ({
        off: {
          slideBack: `Draw the bar back until its tip reaches ring ${ring}.`,
          tip: `Lift ring ${ring} up over the tip.`,
          edgewise: `Turn ring ${ring} edgewise above the slot.`,
          slot: `Drop ring ${ring} down through the slot.`,
          flat: `Let ring ${ring} hang under the bar.`,
          slideHome: 'Push the bar home.',
        },
        on: {
          slideHome: 'Draw the bar back.',
          flat: `Turn ring ${ring} edgewise under the slot.`,
          slot: `Pass ring ${ring} up through the slot.`,
          edgewise: `Turn ring ${ring} flat above the bar.`,
          tip: `Slip ring ${ring} down over the tip.`,
          slideBack: `Push the bar home through ring ${ring}.`,
        },
      })[direction][name],
  },

  controls: {
    label: 'Playback',
    play: 'Play',
    pause: 'Pause',
    reset: 'Reset',
    stepBack: 'Step back',
    stepForward: 'Step forward',
    goToEnd: 'Go to end',
    brief: { back: 'Back', forward: 'Step', end: 'End' },
    speed: 'Speed',
    pace: (seconds: number): string =>
      seconds < 0.25 ? `${Math.round(1 / seconds)} moves/s` : `${seconds} s a move`,
    timeLeft: (time: string): string => `${time} left`,
    move: 'Move',
    progress: (made: number, total: number): string => `${made} of ${moves(total)}`,
    rings: 'Rings',
    goal: 'Goal',
    match: 'Match my toy',
    tryIt: 'Try it myself',
    hint: 'Hint',
  },

  match: {
    title: 'Tap the rings to match your toy',
    guide:
      'Ring 1 is farthest from the handle. A ring is on if the bar runs through it, and off if it hangs below.',
    field: 'Position',
    order: (rings: number): string =>
      `1 = on, 0 = off, from ring ${rings} down to ring 1. Or the numbers of the rings that are on.`,
    reverse: 'Reverse',
    reverseDetail: 'Read the digits from the other end.',
    mirror: 'Mirror',
    remaining: (n: number, end: string): string => `${moves(n)} to ${end}`,
    far: (full: number): string =>
      `That is normal: a third of all positions need more than ${full}.`,
    useRings: (rings: number): string => `Use ${count(rings, 'ring')}`,
    cancel: 'Cancel',
    apply: 'Start from here',
    error: positionError,
  },

  follow: {
    done: 'Done, next',
    showHow: 'Show me how',
    slider: 'Hand motion',
    exit: 'Exit guide',
    finish: 'Finish',
  },

  trying: {
    made: 'Made',
    needed: 'Fewest left',
    time: 'Time',
    undo: 'Undo',
    random: 'Random start',
    randomBrief: 'Random',
    suggestion: 'First time? Start with 3 rings',
    how: 'Press a ring or its number to move it.',
    concealed: 'The moves ahead are hidden while you try it yourself.',
  },

  notices: {
    link: (error: LinkError): string =>
      `The link’s “${error.parameter}” cannot be “${error.value}”. It accepts ${accepted(error)}`,
    storage: {
      corrupt: 'Some saved data was damaged. Everything that could be read has been kept.',
      newer:
        'Your saved data is from a newer version of this page. It is left untouched, and nothing will be saved here.',
      full: 'This browser’s storage is full, so your run and results are not being saved.',
      denied: 'This browser does not allow storage, so your run and results are not being saved.',
    },
    runLimit: 'That run reached 10,000 moves. A new one has begun from this position.',
    languageMissing:
      'That language could not be loaded. Check the connection and reload. 语言加载失败，请检查网络后刷新。',
    discarded: 'Last run set aside.',
    bringBack: 'Bring it back',
    dismiss: 'Dismiss',
    crash: 'Something went wrong, and this could not be shown.',
    reload: 'Reload',
    startAfresh: 'Start a new run',
  },

  tabs: { label: 'About this run', moves: 'Moves', why: 'Why', numbers: 'Numbers' },

  list: {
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
    sheetKey: (rings: number): string =>
      `Each line gives the move and the position after it: ring ${rings} first, ring 1 (at the tip) last, ● on, ○ off.`,
  },

  settings: {
    paired: 'Count rings 1 and 2 together as one move',
    pairedDetail: 'Nine rings then take 256 moves instead of 341.',
    mirrorDetail: 'Put the handle on the right.',
    characterKeys: 'Single-character keys',
    characterKeysDetail: '1–9, H, −, + and ?',
    theme: 'Theme',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    bests: 'Best results',
    noBests: 'Finish a full run by hand, without help, to set one.',
    counting: 'Counting',
  },

  help: {
    rule: 'Ring 1 can always move. Ring 5 can move only when ring 4 is on and rings 1 to 3 are off, and likewise for every ring.',
    lesson: 'How it works',
    lessonDetail: 'Five short steps on the toy. Your run will be waiting.',
    keys: 'Keys',
    space: 'Space',
    playOrPause: 'Play or pause',
    step: 'Step back, step forward',
    ends: 'Reset, go to end',
    speed: 'Slower, faster',
    ring: 'Move that ring',
  },

  lesson: {
    previous: 'Previous',
    next: 'Next',
    leave: 'Leave the lesson',
    finish: 'Finish',
    wellDone: 'You did it. Nine rings come off in just the same way, with more patience.',
    noneLeft: 'None on: done',
    tryRing: (ring: number): string => `Try ring ${ring}`,
    parity: (on: number, ring: number): string =>
      `${on} on is ${on % 2 ? 'odd' : 'even'}: move ring ${ring}`,
    parts: {
      title: 'The parts',
      text: 'The bar is a long loop with a slot down its middle. Each ring is held by a post, and circles the next post toward the tip. The aim is to free the bar.',
    },
    firstRing: {
      title: 'Ring 1 is always free',
      text: 'Nothing is in its way. Lift it over the tip, turn it edgewise and drop it through the slot. Putting it on is the same motion backwards.',
    },
    rule: {
      title: 'The rule',
      text: 'Ring 4 moves only when 3 is on and 1 and 2 are off, and likewise for every ring. Posts 1 and 2 would stop the bar sliding back, and post 3, which it circles, must be in the slot.',
    },
    trick: {
      title: 'The trick',
      text: 'To take them off, count the rings that are on. Odd: move ring 1. Even: make the only other move. To put them on from all off, start with ring 1 and alternate.',
    },
    yourTurn: {
      title: 'Your turn',
      text: 'Take three rings off by yourself. Count the rings that are on before each move. Five moves will do it.',
    },
  },

  why: {
    chain: 'Why this move',
    reachGoal: 'Reach the goal',
    reach: (digits: string): string => `Reach ${digits}`,
    goal(
      procedure: Procedure,
      n: number,
      all: boolean,
      order: 'first' | 'then' | 'last' | null,
    ): string {
      const direction = procedure === 'fill' ? 'on' : 'off';
      const which = n === 1 ? 'ring 1' : all ? (n === 2 ? 'both' : `all ${n}`) : `1–${n}`;
      const goal = `${VERB[direction]} ${which} ${direction}`;
      return order ? `${order === 'last' ? 'finally' : order} ${goal}` : capital(goal);
    },
    now: (move: Move): string => `now ${phrase(VERB, move)}`,
    purpose: (ring: number): string => `so ${ring} can move`,
    noCall: 'This move was made by hand, so no call of the solver led to it.',
    finished: 'The goal is reached: every call has returned.',
    tree: 'The calls along the timeline',
    treeLabel: (calls: number, depth: number): string =>
      `${count(calls, 'call')}, nested ${depth} deep. The running ones are listed below.`,
    lastMoves: (n: number): string => (n === 1 ? 'last move' : `last ${moves(n)}`),
    previousCall: 'Previous call',
    nextCall: 'Next call',
    finishCall: 'Finish this call',
    code: 'The two procedures',
    put: (ring: string, direction: Direction): string => `${ring} ${direction}`,
    hanoi:
      'As in the Tower of Hanoi, the big piece moves only after a smaller puzzle has cleared its way, so each extra ring about doubles the work.',
    widen: 'Wide view',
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
    lanes: 'The whole run',
    lanesHow: 'A lane is filled while its ring is on. Choose a moment to go there.',
    lanesLabel: 'Moment in the run',
    laneMoves: (ring: number, n: number): string => `Ring ${ring} moves ${count(n, 'time')}.`,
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

export type Words = typeof en;
