import type { Move } from '../core/move';
import type { Direction } from '../core/position';
import type { Refusal } from '../core/rule';
import type { RunScreen } from '../run/run';
import type { LinkError } from '../saved/link';
import type { LevelResult } from '../store/game/results';
import { accepted, positionError } from './en/errors';
import { method } from './en/method';
import { DOING, NUMBERS, VERB, capital, count, moves, named, phrase } from './en/phrases';
import { show } from './en/show';
import { story } from './en/story';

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
  sentences: (...parts: string[]): string => parts.filter(Boolean).join(' '),
  position: (on: readonly number[], rings: number): string =>
    on.length === 0 ? 'all rings off' : on.length === rings ? 'all rings on' : `${named(on)} on`,
  move: (move: Move): string => capital(phrase(VERB, move)),
  rowMove: (rings: readonly (number | 'n')[], direction: Direction): string =>
    `${rings.join(', ')} ${direction}`,
  directions: { off: 'Take off', on: 'Put on' },
  ends: { off: 'all off', on: 'all on' },
  countings: { single: 'One at a time', paired: '1 and 2 together' },

  header: {
    more: 'More',
    share: 'Share',
    copied: 'Link copied',
    language: 'Language',
    settings: 'Settings',
    help: 'Help',
  },

  screens: {
    label: 'Screen',
    watch: 'Watch',
    game: 'Try it myself',
    match: 'Match my toy',
    learn: 'Learn',
  },
  briefScreens: { watch: 'Watch', game: 'Try', match: 'My toy', learn: 'Learn' },

  view: { label: 'View', side: 'Side', above: 'Above', tip: 'Tip', closeUp: 'Close-up' },

  toy: {
    label: (rings: number, position: string): string =>
      `The toy, with ${count(rings, 'ring')}: ${position}`,
    description:
      'The bar is a long steel loop on a handle. Each ring hangs from a post in a wooden plate, and circles the next post toward the tip. Ring 1 is at the bar’s tip. A ring is on when the bar runs through it.',
    buttons: 'The toy’s rings',
    ring: (ring: number, on: boolean, movable: boolean | null): string =>
      `Ring ${ring}, ${on ? 'on' : 'off'}${movable === null ? '' : movable ? ', can move' : ', cannot move'}`,
    pair: '1+2 together',
    glance: { goal: 'Goal', afterwards: 'After this' },
    explain: (call: string): string => `${call}: see why`,
    parts: {
      handle: 'handle',
      bar: 'bar',
      slot: 'slot',
      tip: 'tip',
      post: 'post',
    },
  },

  caption: {
    /** `firstWrong` is 0 if no move was. */
    reviewed: (n: number, firstWrong: number): string =>
      `Your game took ${moves(n)}, and ${firstWrong ? `first went wrong at move ${firstWrong}` : 'none was wrong'}. Play shows it again.`,

    opening: (rings: number, n: number): string =>
      `${capital(NUMBERS[rings] ?? '')} ${rings === 1 ? 'ring' : 'rings'}, one bar, ${moves(n)}`,
    what: 'An old Chinese puzzle: get the steel bar out of the rings.',
    inAMinute: 'Watch it done in under a minute.',
    loose:
      'The bar is loose. Lay its tip over ring 1: the end ring with no other ring’s post inside it.',
    sum: (parts: readonly number[], n: number): string => `${parts.join(' + ')} = ${moves(n)}`,
    lane: (ring: number): string => `ring ${ring}`,
    fastForward: 'Fast-forward',
    tryThree: 'Try three rings',
    firstWrong: 'In your game, this was the first wrong move.',
    wasted: 'In your game, this move was part of a detour.',

    goal: (end: Direction | null, n: number): string =>
      `${{ off: 'Free the bar', on: 'Put every ring on', other: 'Reach the goal' }[end ?? 'other']}: ${moves(n)}`,

    next: (move: Move): string => `Next: ${phrase(VERB, move)}`,
    doing: (move: Move): string => capital(phrase(DOING, move)),
    undoing: (move: Move): string => `Back: ${phrase(DOING, move)}`,
    hint: (move: Move): string => `Hint: ${phrase(VERB, move)}`,

    splitPair: 'Rings 1 and 2 were moved one at a time here, so they count as two moves.',
    playing: 'Playing',

    wrongWay: 'These moves lead away from the goal. You may want to go back.',
    solved: { off: 'All off. The bar is free!', on: 'All on!', other: 'Goal reached!' },

    nothingToDo: 'The toy is already at the goal.',
    compared: (made: number, fewest: number): string =>
      made === fewest
        ? `${moves(made)}, the fewest possible.`
        : `${moves(made)}; the fewest possible is ${fewest}.`,

    stuck: (ring: number): string => `Ring ${ring} is stuck`,
    notTogether: 'Not both at once',
    unpaired: 'Rings 1 and 2 move together only when both are on or both are off.',
    refusal: (refusal: Refusal): string =>
      `Ring ${refusal.ring} can’t move until ${needs(refusal)}.`,
    showWhy: 'Show me why',
    obstacle: ({ ring, mustGoOn, mustComeOff }: Refusal): string =>
      mustComeOff.length > 0
        ? `The post of ring ${mustComeOff.at(-1)} stands in the slot, and stops the tip getting back to ring ${ring}.`
        : `Ring ${ring} circles the post of ring ${mustGoOn}, and that post is below the slot.`,
  },

  story,
  show,
  method,

  controls: {
    play: 'Play',
    pause: 'Pause',
    reset: 'Reset',
    stepBack: 'Step back',
    stepForward: 'Step forward',
    goToEnd: 'Go to end',
    brief: { back: 'Back', forward: 'Step', end: 'End' },
    speed: 'Speed',
    perMove: (seconds: number): string =>
      seconds < 0.25 ? `${Math.round(1 / seconds)} moves/s` : `${seconds} s a move`,
    inAll: (time: string): string => `${time} for the whole run`,
    auto: 'Auto',
    autoDetail: 'Hurries the small rings, and slows for the big ones',
    move: 'Move',
    counter: (made: number, total: number): string => `${made} of ${moves(total)}`,
    rings: 'Rings',
    goal: 'Goal',
    hint: 'Hint',
  },

  match: {
    title: 'Tap the rings to match your toy',
    whatIsOn: 'A ring is on when the bar runs through it.',
    field: 'Position',
    orType: 'Or type: 9 7 4',
    typeIt: 'Type which rings are on',
    unread: 'That can’t be read',
    from: { on: 'from all on', off: 'from all off' },
    order: (rings: number): string =>
      `List the rings that are on, or give a 1 (on) or 0 (off) for each, from ring ${rings} to ring 1.`,
    readAs: (position: string): string => `Read as: ${position}.`,
    reverse: 'Reverse',
    reverseDetail: 'Read the digits from the other end.',
    carriesOn: (made: number): string => `Your guide is here, at move ${made}.`,
    offBy: (n: number, ahead: boolean): string =>
      `You are ${moves(n)} ${ahead ? 'ahead of' : 'behind'} the guide.`,
    useRings: (rings: number): string => `Use ${count(rings, 'ring')}`,
    cancel: 'Cancel',
    apply: 'Start from here',
    error: positionError,
  },

  guide: {
    yes: 'Yes',
    noForce: 'Never use force.',
    contrary: {
      off: 'Yes, on: from here the way to all off begins by putting rings on.',
      on: 'Yes, off: from here the way to all on begins by taking rings off.',
    },
    solvedIn: (n: number): string => `Solved in ${moves(n)}.`,
    learn: 'Learn to do it alone',

    smaller: 'Smaller steps',
    bigger: 'Bigger steps',
    brief: { smaller: 'Smaller', bigger: 'Bigger' },
    stride: (rings: number): string => (rings === 1 ? 'One move' : `Up to ${rings} rings`),
    step: (rings: number, direction: Direction): string =>
      `${capital(VERB[direction])} rings 1–${rings} ${direction}`,
    stepDetail: (n: number, first: Move): string =>
      `${moves(n)}, starting with ${named(first.paired ? [1, 2] : [first.ring])} ${first.direction}`,
    spokenStep: (rings: number, direction: Direction, first: Move): string =>
      `${capital(VERB[direction])} rings 1 to ${rings} ${direction}. First ${phrase(VERB, first)}.`,
    no: 'No',
    again: { on: 'Put them back on', off: 'Take them off again' },

    done: 'Done, next',
    after: 'Then',
    check: 'Does your toy look like this?',
    lost: 'I’m lost',
    handsFree: 'Hands-free',
    pace: 'Pace',
    checkNow: 'Check your toy',
    status: {
      going: 'Tap the picture to pause.',
      silent: 'This device has no English voice.',
      paused: 'Paused. Tap the picture to go on.',
      voiceFailed: 'The voice failed. Tap the picture to go on.',
      waiting: 'If it matches, tap the picture to go on.',
    },
    another: 'Match another toy',
  },

  game: {
    shortcuts: 'Shortcuts',
    shortcut: (rings: number, direction: Direction): string => `Rings 1–${rings} ${direction}`,
    oneRing: (ring: number, direction: Direction): string => `Ring ${ring} ${direction}`,
    noShortcut: 'Shortcuts show when rings 1 and 2 match.',
    earnShortcut: 'Win a level to earn a shortcut.',
    howWithShortcuts: 'Tap a ring, or move several at once with a gold shortcut.',
    yourMove: 'Your move',
    nextMilestone: (ring: number): string => `Clear the way for ring ${ring}.`,
    advice: (button: string): string => `Hint: ${button}`,
    rightShortcut: 'That shortcut lies on the shortest way.',
    wrongShortcut: 'That shortcut led away from the goal.',
    summit: { off: 'You freed all nine!', on: 'All nine are back on!' },
    newBest: 'A new best!',
    withHints: 'You used hints.',
    withShortcuts: 'You used shortcuts.',
    earned: (rings: number): string => `New shortcut: rings 1 to ${rings}.`,
    settled(rings: readonly number[], end: Direction | null): string {
      const which = rings.length > 2 ? `rings ${rings[0]} to ${rings.at(-1)}` : named(rings);
      return `${capital(which)} ${rings.length > 1 ? 'are' : 'is'} ${end ?? 'in place'} for good.`;
    },
    score: (n: number, time: string | null, helped: boolean): string =>
      `${moves(n)}${time ? ` in ${time}` : ''}${helped ? ', with help' : ''}`,
    rival: (score: string): string => `A challenge: the sender took ${score}.`,
    scores: (own: string, theirs: string): string => `You: ${own}. The sender: ${theirs}.`,
    countsPairs: 'Rings 1 and 2 together count as one.',
    outcomes: { won: 'You win!', lost: 'You lose', drawn: 'A draw', noWinner: 'No winner' },
    toRecipe: 'Write the recipe',

    made: 'Moves',
    time: 'Time',
    counting: 'Counting',
    figures: { made: 'moves', left: 'to go', best: 'best' },
    bests: 'Best results',
    noBests: 'To set one, win a whole game with no hint and no shortcut.',
    clearBests: 'Clear best results',
    confirmClear: 'Yes, clear them all',
    undo: 'Undo',
    newGame: 'New game',
    start: 'Start',
    random: 'Random start',
    aids: 'Help at every level',
    aidsDetail: 'Marks on the rings that can move, and the fewest moves left.',
    how: 'Tap or drag a ring to move it.',
    levels: 'Rings',
    level: (rings: number, result: LevelResult | null): string =>
      `${count(rings, 'ring')}${result ? `, ${result === 'helped' ? 'solved with help' : result}` : ''}`,
    perfect: 'Perfect!',
    barIsFree: 'The bar is free.',
    nextLevel: 'Next level',
    again: 'Play again',
    challenge: 'Challenge',
    review: 'Review',
    yourGame: 'Your game',
    backToGame: 'Back to your game',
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
    offer(whose: RunScreen | 'link', made: number): string {
      const place = made > 0 ? `move ${made}` : 'start';
      if (whose === 'link') return `The link’s ${place} is set aside.`;
      return `Your own ${{ watch: 'run', game: 'game', guide: 'guide' }[whose]} is at ${made > 0 ? place : 'its start'}.`;
    },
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

  keys: {
    title: 'Keys on this screen',
    space: 'Space',
    playOrPause: 'Play or pause',
    slower: 'Slower',
    faster: 'Faster',
    ring: 'Move that ring',
    ringDone: 'Done, next, for the ring asked for',
    moveForMe: 'Make the next move, as a hint',
    previous: 'Previous',
    next: 'Next',
    toStart: 'Go to start',
    stray: (key: string): string => `${key} does nothing here. Press ? for this screen’s keys.`,
  },
};

export type Words = typeof en;
