import type { Chapter } from '../../store/learn/tasks';
import { card } from './learn/card';
import { NUMBERS } from './phrases';
import { recipe } from './learn/recipe';

const chapters: Record<Chapter, string> = {
  onOff: 'On and off',
  stick: 'Why rings stick',
  turns: 'Take turns',
  whose: 'Whose turn?',
  recipe: 'The recipe',
};

export const learn = {
  chapters,

  ringOne: {
    on: 'The aim is to free the bar from the rings. A ring is on when the bar runs through it, as all of these are.',
    off: 'Ring 1 is off. It went up over the tip, then edgewise down through the slot. Putting it on is the same, backwards.',
    done: 'Ring 1 can always move, off or on. On a real toy, nothing needs force.',
  },
  stuck: {
    byPost: 'To move, a ring must pass the tip, so the bar has to slide back to it.',
    byNeighbour:
      'A ring must also pass through the slot. For that, its neighbour toward the tip must be on.',
  },
  two: 'At most two rings can move at a time. One of them is always ring 1.',
  goBackOn: 'Some rings go back on along the way.',
  end: 'Count once, and then take turns. If you lose your place, count again.',

  tap: (ring: number): string => `Tap ring ${ring}`,
  byParity: (ring: number): string =>
    `An ${ring === 1 ? 'odd' : 'even'} count, so tap ring ${ring}`,
  ticked: (rings: number): string => `Here that makes ${NUMBERS[rings]}.`,
  tryRing: (ring: number): string => `Try ring ${ring}`,
  firstOn: (ring: number): string => `From the tip, the first ring on is ring ${ring - 1}.`,
  otherStarts: 'Here the other ring starts, and the next chapter says how to tell.',
  tapOther: 'Find the other ring',
  tapStarter: 'Tap the ring that starts',
  firstsTurn: 'Ring 1’s turn',
  othersTurn: 'The other ring’s turn',
  notNow: (ring: number): string => `Not ring ${ring} this time`,
  instead: (ring: number): string => `Tap ring ${ring}.`,
  right: 'Right!',
  ownToy: 'Now try your own toy',

  chaptersName: 'Chapters',
  chapterDone: (chapter: string): string => `${chapter}, done`,
  round: (at: number, rounds: number): string => `Round ${at} of ${rounds}`,
  next: 'Next',
  skip: 'Skip',
  toMatching: 'Go to Match my toy',
  print: 'Print the card',

  recipe,
  card,
};

export type LearnWords = typeof learn;
