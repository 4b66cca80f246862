import type { Turn } from '../../core/method';
import type { Chapter, TaskName } from '../../store/learn/tasks';
import { card } from './learn/card';
import { recipe } from './learn/recipe';

const chapters: Record<Chapter, string> = {
  onOff: 'On and off',
  stick: 'Why rings stick',
  turns: 'Take turns',
  whose: 'Whose turn?',
  recipe: 'The recipe',
};

const headings: Record<TaskName, string> = {
  ringOne: 'Ring 1 can always move',
  stuck: 'Most rings are stuck',
  two: 'Only two rings can move',
  other: 'Which other ring can move?',
  turns: 'Get all four rings off',
  countOff: 'Count to find whose turn it is',
  loose: 'Get all three rings on',
  countOn: 'Putting on has its own count',
  end: 'Now try your own toy',
  writeOff: recipe.title.off,
  writeOn: recipe.title.on,
};

export const learn = {
  chapters,
  headings,

  ringOne: {
    on: 'The aim is to free the bar from the rings. A ring is on when the bar runs through it, as all of these are.',
    off: 'Ring 1 is off. It went up over the tip, then edgewise down through the slot. Putting it on is the same, backwards.',
  },
  stuck: {
    byPost:
      'To move, a ring must pass the tip, so the bar has to slide back to it. The posts of other rings can be in the way.',
    byNeighbour:
      'A ring must also pass through the slot. It can only get there if its neighbour toward the tip is on.',
  },
  two: 'One is ring 1.',
  goBackOn: 'Some rings go back on along the way.',
  end: 'Count once, and then take turns. If you lose your place, count again.',

  tap: (ring: number): string => `Tap ring ${ring}.`,
  tryRing: (ring: number): string => `Try ring ${ring}.`,
  firstOn: (ring: number): string =>
    `Ring ${ring - 1} is the first that is on, so tap ring ${ring}.`,
  ticked: ({ counted: { length }, ring }: Turn): string =>
    `The ticks show what to count. ${length} is ${length % 2 ? 'odd' : 'even'}, so move ring ${ring}.`,
  otherStarts: (ring: number): string =>
    `Here the other ring starts, and the next chapter says why. Tap ring ${ring}.`,
  isStuck: (ring: number): string => `Ring ${ring} is stuck.`,
  tapOther: 'Tap the other ring.',
  tapStarter: 'Tap the ring that starts.',
  firstsTurn: 'Ring 1’s turn.',
  othersTurn: 'The other ring’s turn.',
  notNow: (ring: number): string => `Ring ${ring} can move, but it is not the one.`,
  right: 'Right.',
  noForce: 'Right. On a real toy, nothing needs force.',

  pickChapter: 'Chapters',
  chapterDone: 'done',
  next: 'Next',
  skip: 'Skip',
  toMatching: 'Go to Match my toy',
  print: 'Print the card',

  recipe,
  card,
};

export type LearnWords = typeof learn;
