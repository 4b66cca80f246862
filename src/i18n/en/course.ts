import type { Turn } from '../../core/method';
import type { Move } from '../../core/move';
import type { Chapter, TaskName } from '../../store/courseTasks';
import { card } from './course/card';
import { recipe } from './course/recipe';
import { method } from './method';
import { named, phrase } from './phrases';

/** What to know, and what to do. */
export type Saying = readonly [tell: string, ask?: string];

const chapters: Record<Chapter, string> = {
  onOff: 'On and off',
  hands: 'The hand motion',
  rule: 'The rule',
  turns: 'Take turns',
  whose: 'Whose turn?',
  backOn: 'Back on',
  own: 'Your toy',
  recipe: 'The recipe',
};

const ON_YOUR_TOY = 'If that ring can move on your own toy, do the same there.';
const WRONG = '“Wrong” means not as you want it.';
const parity = ({ counted }: Turn): string => (counted.length % 2 ? 'odd' : 'even');

const counting = (wrong: string): Saying[] => [
  [`${wrong} ${method.counting}`, 'The rings to count are red. Tap the ring whose turn it is.'],
  [`${wrong} ${method.counting}`, 'Tap the ring whose turn it is.'],
];

/** What a task says at first, and in its later rounds or moves. */
const asks: Partial<Record<TaskName, readonly Saying[]>> = {
  parts: [
    ['The aim is to free the bar from the rings, which are numbered from the tip.', 'Tap ring 1.'],
  ],
  onOff: [['Each ring is either on the bar or off it.', 'Tap every ring that is off.']],
  hold: [
    [
      'Hold the handle in one hand, with the plate hanging below. Your other hand works the rings at the tip. Nothing needs force.',
    ],
  ],
  oneOff: [
    [
      'Ring 1 goes up over the tip, then edgewise down through the slot.',
      'Press “Show me how”, then tap ring 1 to take it off.',
    ],
  ],
  oneOn: [
    [
      'Putting on is the same backwards: up through the slot, then over the tip.',
      'Tap ring 1 to put it on.',
    ],
  ],
  twoOff: [
    [
      'Any other ring is lifted with the one in front, and drops through the slot alone.',
      'Tap ring 2 to take it off.',
    ],
  ],
  twoOn: [
    [
      'It goes back up through the slot, then over the tip together with ring 1.',
      'Tap ring 2 to put it on.',
    ],
  ],
  rule: [
    [
      'Only two rings can move: ring 1, and the ring just behind the first one that is on.',
      'Here ring 3 is the first one on, so tap rings 1 and 4.',
    ],
  ],
  movable: [
    [
      'From the tip, find the first ring that is on: the next is “the ring behind”.',
      'Tap both rings that can move.',
    ],
  ],
  turns: [
    [method.turns, 'Some rings will go back on. This time the ring behind begins: tap ring 2.'],
    ['Take the four off again, with no prompt.', 'The ring behind begins.'],
  ],
  whose: counting('Going to all off, a ring that is on is “wrong”.'),
  finish: [
    [
      'Count once, and then just take turns. If you lose your place, count again.',
      'Take them all off.',
    ],
  ],
  loose: [
    [
      'With all off, the bar is loose. Ring 1 is the end ring that circles no other post. Lay it under the bar’s tip, with the chain running toward the handle.',
      'Ring 1 begins. Take turns until all three are on.',
    ],
  ],
  dropped: counting('Going to all on, a ring that is off is “wrong”.'),
  enter: [
    [
      'Pick up your own toy, just as it is.',
      'Tap the rings to match it. Choose its size, and which way it is going.',
    ],
  ],
  own: [
    [
      'Count on your own toy, from the wrong ring nearest the handle, and make that move there.',
      'Tap the same ring here, to compare.',
    ],
    ['Now take turns. Make the next move on your own toy.', 'Tap the same ring here, to compare.'],
  ],
  end: [[`${method.turns} ${method.counting} ${WRONG}`, method.behind]],
};

/** What a task says when a round of it is won. */
const wins: Partial<Record<TaskName, Saying>> = {
  parts: ['Yes, that is ring 1. “In front” means toward the tip, and “behind” toward the handle.'],
  onOff: [
    'Yes, those are off. A real toy’s rings are all one colour, so look for the bar inside them.',
  ],
  oneOff: ['Ring 1 is off.', ON_YOUR_TOY],
  oneOn: ['Ring 1 is on again.', ON_YOUR_TOY],
  twoOff: ['Ring 2 is off, and ring 1 is still on.', ON_YOUR_TOY],
  twoOn: ['All are on again.', ON_YOUR_TOY],
  rule: ['Yes: we call ring 4 “the ring behind”. It could move whether it was on or off.'],
  movable: ['Yes: ring 1 and the ring behind.'],
  turns: ['All four are off, and the bar is free!'],
  finish: ['All off, from one count.'],
  loose: ['All on. Putting on takes turns just as taking off does.'],
  own: ['Your toy should now look like this. Go on taking turns, and count whenever you are lost.'],
};

export const course = {
  chapters,
  asks,
  wins,

  pickChapter: 'Chapters',
  chapterDone: 'done',
  next: 'Next',
  another: 'Another position',
  again: 'Again',
  skip: 'Skip',
  print: 'Print the card',

  play: 'Use in the game',
  score: (score: number, of: number): string => `${score} of ${of}`,
  picked: (rings: readonly number[]): string => `Right so far: ${named(rings)}.`,
  yourToy: 'Afterwards, on nine rings',
  holding: 'One hand holds the handle. The finger and thumb of the other hold ring 1, at the tip.',

  why: {
    isAtTip: 'Ring 1 is the one at the tip, furthest from the handle.',
    isRing: (ring: number): string => `That is ring ${ring}.`,
    isOn: (ring: number): string => `Ring ${ring} is on: the bar runs through it.`,
    areOff: (rings: readonly number[]): string => `Look under the bar, at ${named(rings)}.`,
    notYet: (ring: number): string => `Ring ${ring} can move too, but its turn has not come.`,
    undoes: (ring: number): string => `Ring ${ring} would only undo your last move.`,
    leadsAway: (ring: number): string => `Ring ${ring} can move, but it leads the wrong way.`,
    tap: (ring: number): string => `Tap ring ${ring}.`,
    behind: (first: number): string =>
      `Ring ${first} is the first one on, so the ring behind is ring ${first + 1}.`,
    moveItBack: (ring: number): string =>
      `Ring ${ring} leads the wrong way, so move it back on your toy.`,
    counted: (turn: Turn): string =>
      `Count ${named(turn.counted)}. That is ${turn.counted.length}, which is ${parity(turn)}, so move ${turn.ring === 1 ? 'ring 1' : `the ring behind: ring ${turn.ring}`}.`,
    praise: (turn: Turn, move: Move): string =>
      `Right. The count was ${turn.counted.length} (${named(turn.counted)}), which is ${parity(turn)}, and you ${phrase({ on: 'put', off: 'took' }, move)}.`,
  },

  recipe,
  card,
};

export type CourseWords = typeof course;
