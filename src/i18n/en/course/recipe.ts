import type { Jam } from '../../../core/recipe';
import type { Line } from '../../../core/solver';
import { named } from '../phrases';

const jamsOn = (cause: string): string => `It jams here. ${cause}`;

function jam(stop: Jam): string {
  const { rings, direction } = stop;
  const [are, other] = [rings.length > 1 ? 'are' : 'is', direction === 'on' ? 'off' : 'on'];
  if (stop.is === 'unfinished') return `It ends with ${named(rings)} still ${other}.`;
  if (stop.is === 'endless')
    return jamsOn('This line is the whole task again, so it would never end.');
  if (stop.is !== 'promise') return jamsOn(`Ring ${rings[0]} is already ${direction}.`);
  return jamsOn(
    `This line needs rings 1 to ${stop.size} all ${other}, but ${named(rings)} ${are} ${direction}.`,
  );
}

export const recipe = {
  title: { off: 'To take rings 1 to n off', on: 'To put rings 1 to n on' },
  how: 'A recipe gives the whole way, for any number n of rings. Add up to five lines, then run them. A line for several rings is a smaller recipe: “off” starts from all of them on, and “on” from all off.',
  card: ({ isCall, rings, direction }: Line): string =>
    `${isCall ? `Rings 1 to n${rings ? `−${-rings}` : ''}` : 'Ring n'} ${direction}`,
  ring: (ring: number): string => `ring ${ring}`,
  add: (card: string): string => `Add ${card.toLowerCase()}`,
  remove: (line: number, ...card: string[]): string => `Remove line ${line}: ${card.join(' ')}`,
  empty: (line: number): string => `Line ${line} is empty`,
  run: 'Run it',
  jamsOn,
  jam,
  /** For each line that may be the first one amiss. */
  hints: {
    off: [
      'Line 1: ring 5 can move only with ring 4 on and rings 1 to 3 off. Which line makes it so?',
      'Line 2: the way is clear for ring 5.',
      'Line 3: only ring 4 is left, but a smaller recipe can take rings off only from all on.',
      'Line 4: rings 1 to 4 are all on, which is this very puzzle, one ring smaller.',
      'The first four lines are all that it needs.',
    ],
    on: [
      'Line 1: ring 5 needs ring 4 on. Which smaller recipe gets it there?',
      'Line 2: ring 5 also needs rings 1 to 3 off.',
      'Line 3: the way is clear for ring 5.',
      'Line 4: which rings are still off?',
      'The first four lines are all that it needs.',
    ],
  },
  passes: {
    off: 'It works, for any n: you have written clean(n). Line 3 puts rings back, since line 4 needs them all on. That takes a recipe too, so write it next.',
    on: 'It works, for any n: you have written fill(n). So far we took the smaller recipes on trust.',
  },
  unwritten: 'Both recipes have to work before they can call each other.',
  write: (name: string): string => `Write ${name}`,
  both: 'Now they really run. Each smaller line runs one of your own two recipes, for fewer rings each time. Once n is 0 or less, there is nothing to do.',
  recursion:
    'This is recursion: each recipe calls itself and the other, for fewer rings. So its moves are the sum of its four lines. The game now has your recipes as shortcuts.',
  counts: 'The moves of each line',
  calls: 'The calls under way',
};
