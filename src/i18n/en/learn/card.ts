import type { Turn } from '../../../core/method';
import { named } from '../phrases';

export const card = {
  title: 'How to solve the Chinese rings',
  names:
    'The bar is a long loop on a handle, and the slot is the gap down its middle. Each ring hangs from a post. Ring 1 is at the bar’s tip. To move a ring is to take it off if it is on, and put it on if it is off.',
  legend: { on: 'On: the bar runs through it', off: 'Off: it hangs under the bar' },
  motionName: 'The hand motion',
  motion: [
    'Draw the bar back, and lift the ring over its tip.',
    'Slide the bar forward under the ring.',
    'Stand the ring on edge, along the slot.',
    'Drop the ring through the slot: it is off.',
  ],
  motionNote:
    'Dashes show where a part goes next. To put a ring on, pass it up through the slot, then down over the tip. Lift any higher ring together with its neighbour toward the tip, which then settles back on the bar. Nothing needs force.',
  key: 'In the pictures a dark disc means on, and a light one off.',
  canMove: (ring: number): string => `Here rings 1 and ${ring} can move.`,
  whose: 'Whose turn?',
  count: ({ counted, ring }: Turn): string =>
    `Here count ${named(counted)}. The count is ${counted.length % 2 ? 'odd' : 'even'}, so start with ring ${ring}.`,
  looseNote:
    'If the bar has come free, lay its tip over ring 1: the end ring with no other ring’s post inside it.',
  chantName: 'The chant',
  chant: ['One on, two on, one off, ring three;', 'one on, two off, one off, the other ring.'],
  chantNote:
    'This is what the turns sound like, round and round, both ways. Its numbers name rings: “two off” is ring 2 alone. You need not find your place in it.',
  recipeNote:
    'Three or more rings come off or go on in four steps. A step of three or more rings is four smaller ones.',
  address: 'See every move, or learn it:',
};
