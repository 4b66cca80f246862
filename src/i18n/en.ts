import type { Move } from '../core/move';
import type { Direction } from '../core/position';
import type { Refusal } from '../core/rule';
import type { Procedure } from '../core/solver';
import type { Stage } from '../core/stages';
import type { PositionError } from '../core/typedPosition';
import type { LinkError } from '../saved/link';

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
    case 'ringCount':
      return `${capital(count(error.rings, 'ring'))} is the size of a toy. Its position says which of them are on.`;
    case 'namedTwice':
      return `Ring ${error.ring} is named twice.`;
    case 'range':
      return `“${error.text}” could be two rings or a range. List each ring that is on.`;
    case 'pattern':
      return `“${error.text}” could be a pattern or a range. List each ring that is on.`;
    case 'notAPosition':
      return `“${error.text}” is not a position. Use 0s and 1s, or list the rings that are on.`;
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
    case 'mode':
      return 'watch, try or guide.';
    case 'count':
      return 'single or paired.';
    case 'tab':
      return 'moves, why or numbers.';
    case 'lang':
      return 'en, zh-Hans or zh-Hant.';
  }
}

/** The ring below the mover leaves the tip with it, and only the mover passes through the slot. */
function stage({ name, ring }: Stage, { direction, paired }: Move): string {
  const lower = ring - 1;
  const lifted = named(lower ? [lower, ring] : [ring]);
  const them = lower ? 'them' : 'it';
  const lowerOff = paired ? ', and keep ring 1 up' : `; ring ${lower} goes back on the tip`;
  const lowerOn = paired ? ', to join ring 1' : `; ring ${lower} rises off the tip`;
  return {
    off: {
      slideBack: `Draw the bar back until its tip is inside ring ${ring}.`,
      tip: `Lift ${lifted} up over the tip.`,
      slideUnder: `Slide the bar forward under ${them}.`,
      edgewise: `Stand ring ${ring} on edge, along the slot.`,
      slot: `Drop ring ${ring} through the slot${lower ? lowerOff : ''}.`,
      flat: `Let ring ${ring} turn flat and hang under the bar.`,
      slideHome:
        paired || !lower ? 'Let the bar come home.' : `Push the bar home through ring ${lower}.`,
    },
    on: {
      slideHome: `Bring the tip of the bar to just beyond ring ${ring}.`,
      flat: `Stand ring ${ring} on edge under the slot.`,
      slot: `Pass ring ${ring} up through the slot${lower ? lowerOn : ''}.`,
      edgewise: `Turn ring ${ring} flat above the bar.`,
      slideUnder: `Slide the bar back under ${lifted}.`,
      tip: `Lower ${lifted} over the tip.`,
      slideBack: `Push the bar home through ${them}.`,
    },
  }[direction][name];
}

function needs({ mustGoOn, mustComeOff }: Refusal): string {
  const off = `${named(mustComeOff)} ${mustComeOff.length > 1 ? 'are' : 'is'} off`;
  if (mustGoOn === null) return off;
  return `ring ${mustGoOn} is on${mustComeOff.length > 0 ? ` and ${off}` : ''}`;
}

export const en = {
  title: 'Chinese Rings 九连环',
  brand: '九连环',
  close: 'Close',
  moves,
  sentences: (...parts: string[]): string => parts.join(' ').trim(),
  clauses: (what: string, why: string): string => `${what} ${why}`,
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

  screens: { label: 'Screen', watch: 'Watch', try: 'Try it myself', guide: 'Match my toy' },

  view: { label: 'View', side: 'Side', above: 'Above', tip: 'Tip', closeUp: 'Close-up' },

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
    goal: (end: Direction | null, n: number): string =>
      `${{ off: 'Free the bar', on: 'Put every ring on', other: 'Reach the goal' }[end ?? 'other']}: ${moves(n)}`,
    hurry: (seconds: number): string => `See it in about ${seconds} s`,
    next: (move: Move): string => `Next: ${phrase(VERB, move)}`,
    doing: (move: Move): string => capital(phrase(DOING, move)),
    undoing: (move: Move): string => `Going back: ${phrase(DOING, move)}`,
    hint: (move: Move): string => `Hint: ${phrase(VERB, move)}`,
    predict: 'What comes next?',
    call(procedure: Procedure, n: number, back: boolean): string {
      const [which, s] = n === 1 ? ['Ring 1', true] : [`Rings 1–${n}`, false];
      if (procedure === 'clean') return `${which} come${s ? 's' : ''} off`;
      return `${which} go${s ? 'es' : ''} ${back ? 'back ' : ''}on`;
    },
    serves: (ring: number | null): string =>
      ring === null ? 'on the way to the goal' : `so that ${ring} can move`,
    cleared: (procedure: Procedure, n: number, ring: number): string =>
      `${n === 1 ? 'Ring 1 is' : `Rings 1–${n} are`} ${procedure === 'fill' ? 'on' : 'off'}, so ${ring} can move`,
    wayClear: (ring: number): string =>
      `No bigger ring has to move, and the way is clear for ring ${ring}.`,
    splitPair: 'This is halfway through a pair, so that pair counts as two moves.',
    playing: 'Playing',
    yourMove: 'Your move',
    wrongWay: 'These moves lead away from the goal. You may want to go back.',
    solved: { off: 'All off. The bar is free!', on: 'All on!', other: 'Goal reached!' },
    solvedIn: (n: number): string => `Solved in ${moves(n)}.`,
    nothingToDo: 'The toy is already at the goal.',
    compared: (made: number, fewest: number): string =>
      made === fewest
        ? `${moves(made)}, the fewest possible.`
        : `${moves(made)}; the fewest possible is ${fewest}.`,
    newBest: 'A new best!',
    helped: 'With help, so not a best.',
    unpaired: 'Rings 1 and 2 move together only when both are on or both are off.',
    refusal: (refusal: Refusal): string =>
      `Ring ${refusal.ring} can’t move until ${needs(refusal)}.`,
    showWhy: 'Show me why',
    obstacle: ({ ring, mustGoOn, mustComeOff }: Refusal): string =>
      mustComeOff.length > 0
        ? `The post of ring ${mustComeOff.at(-1)} stands in the slot, and stops the tip getting back to ring ${ring}.`
        : `Ring ${ring} circles the post of ring ${mustGoOn}, which is not in the slot.`,
  },

  show: {
    start: 'Show me how',
    stage,
    previous: 'Previous stage',
    next: 'Next stage',
    watch: 'Play it all',
    tint: 'The blue tint is the open slot.',
    count: (at: number, stages: number): string => `Stage ${at} of ${stages}`,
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
    hint: 'Hint',
  },

  match: {
    title: 'Tap the rings to match your toy',
    guide: 'A ring is on if the bar runs through it.',
    field: 'Position',
    order: (rings: number): string =>
      `1 = on, from ring ${rings} to ring 1. Or list the rings that are on.`,
    readAs: (position: string): string => `Read as: ${position}.`,
    reverse: 'Reverse',
    reverseDetail: 'Read the digits from the other end.',
    mirror: 'Mirror',
    remaining: (n: number, end: string): string => `${moves(n)} to ${end}`,
    far: (full: number): string =>
      `That is normal: a third of all positions need more than ${full}.`,
    carriesOn: (made: number): string => `Carry on after move ${made}`,
    offBy: (n: number, ahead: boolean): string =>
      `That is ${moves(n)} ${ahead ? 'ahead of' : 'behind'} where the guide expected.`,
    useRings: (rings: number): string => `Use ${count(rings, 'ring')}`,
    cancel: 'Cancel',
    apply: 'Start from here',
    error: positionError,
  },

  guide: {
    done: 'Done, next',
    after: 'Then',
    milestone: ({ ring, direction }: Move, n: number): string =>
      `Ring ${ring} ${direction === 'on' ? 'goes on' : 'comes off'} in ${moves(n)}`,
    check: 'Does your toy look like this?',
    lost: 'I’m lost',
    handsFree: 'Hands-free',
    pace: 'Pace',
    tapToPause: 'Tap the toy to pause.',
    tapToGoOn: 'Paused. Tap the toy to go on.',
    noVoice: 'No English voice here, so moves are only shown.',
    another: 'Match another toy',
  },

  game: {
    made: 'Moves',
    needed: 'Fewest left',
    time: 'Time',
    best: 'Best',
    undo: 'Undo',
    newGame: 'New game',
    start: 'Start',
    random: 'Random start',
    aids: 'Aids at every level',
    aidsDetail: 'Marks on the rings that can move, and the fewest moves left.',
    suggestion: 'First time? Start with 3 rings',
    how: 'Tap or drag a ring to move it.',
    levels: 'Level',
    level: (rings: number, result: 'perfect' | 'solved' | null): string =>
      `${count(rings, 'ring')}${result ? `, ${result}` : ''}`,
    perfect: 'Perfect!',
    won: 'Solved!',
    nextLevel: 'Next level',
    again: 'Play again',
    challenge: 'Challenge',
    review: 'Review',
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
      'That language could not be loaded. Check your connection. 语言加载失败，请检查网络。',
    setAside: (rings: number, made: number): string =>
      `Set aside: ${count(rings, 'ring')}, ${moves(made)}.`,
    bringBack: 'Bring it back',
    dismiss: 'Dismiss',
    crash: 'Something went wrong, and this could not be shown. Your run is saved.',
    reload: 'Reload',
    loading: 'Loading…',
    notLoaded: 'This could not be loaded. Check your connection.',
    tryAgain: 'Try again',
  },

  tabs: {
    label: 'About this run',
    moves: 'Moves',
    why: 'Why',
    numbers: 'Numbers',
    close: 'Hide the panel',
  },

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
    characterKeysDetail: '1–9, H, S, A, T, C, −, + and ?',
    theme: 'Theme',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    bests: 'Best results',
    noBests: 'Win a whole game in Try it myself, with no hint, to set one.',
    clearBests: 'Clear best results',
    confirmClear: 'Yes, clear them all',
    sound: 'Sound and vibration',
    soundDetail: 'A click as a ring lands, and a buzz when one can’t move.',
    earlier: 'Earlier runs',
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
    turn: 'Drag beside the rings to turn the toy. Pinch, or Ctrl and the wheel, to zoom.',
  },

  lesson: {
    previous: 'Previous',
    next: 'Next',
    leave: 'Leave the lesson',
    finish: 'Finish',
    wellDone: 'You did it. Nine rings come off in just the same way, with more patience.',
    noneLeft: 'None on: done',
    tryRing: (ring: number): string => `Try ring ${ring}`,
    inTheWay: ({ mustComeOff, mustGoOn }: Refusal): string =>
      mustComeOff.length > 0
        ? `Here ring ${mustComeOff.at(-1)}’s post stops the bar.`
        : `Here ring ${mustGoOn} must go on first.`,
    free: (ring: number): string => `Now ring ${ring} is free to move.`,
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
      text: 'Ring 4 moves only when 3 is on and 1 and 2 are off, and likewise for every ring. So rings must often go back on.',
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
    justMade: (move: Move): string => `last move: ${phrase(VERB, move)}`,
    purpose: (ring: number): string => `so ${ring} can move`,
    noCall: 'This move is part of a detour, so no call of the solver leads to it.',
    notYet: 'No move has been made yet.',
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
    wholeTree: 'Show the whole tree',
    zoomed: (call: string): string => `Zoomed in on ${call}`,
    predict: 'Predict',
    predictDetail: 'Hold back the next move until the next press.',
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
