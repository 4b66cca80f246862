import type { Jam } from '../../../core/recipe';
import type { Line } from '../../../core/solver';
import { named } from '../phrases';

function jam(stop: Jam): string {
  const { rings, direction } = stop;
  const other = direction === 'on' ? 'off' : 'on';
  if (stop.is === 'unfinished') return `It ends with ${named(rings)} still ${other}.`;
  if (stop.is === 'needless') return 'The task is already done, so remove this line.';
  if (stop.is === 'endless') return 'This is the whole task again, so it would never end.';
  if (stop.is !== 'promise') return `Ring ${rings[0]} is already ${direction}.`;
  const are = rings.length > 1 ? 'are' : 'is';
  return `That line needs rings 1 to ${stop.size} all ${other}, but ${named(rings)} ${are} ${direction}.`;
}

export const recipe = {
  title: { off: 'To take rings 1 to n off', on: 'To put rings 1 to n on' },
  write: { off: 'Write a recipe for taking off', on: 'Write a recipe for putting on' },
  how: 'Here n is 5, but it must work for any n. A line that moves several rings needs them all on, or all off.',
  card: ({ isCall, rings, direction }: Line): string =>
    `${isCall ? `Rings 1 to n${rings ? `−${-rings}` : ''}` : 'Ring n'} ${direction}`,
  brief: (card: string): string => card.replace('Rings ', ''),
  ring: (ring: number): string => `ring ${ring}`,
  add: (card: string): string => `Add ${card.toLowerCase()}`,
  remove: (line: number, ...card: string[]): string => `Remove line ${line}: ${card.join(' ')}`,
  empty: 'Choose a line below',
  run: 'Run it',
  running: (line: number): string => `Running line ${line}`,
  hintFor: (line: number): string => `Hint for line ${line}`,
  jamsAt: (line: number): string => `It stops at line ${line}`,
  unfinished: 'It is not finished',
  works: 'It works for any n!',
  jam,
  /** For each number of lines that are right, what the toy then shows. */
  hints: {
    off: [
      'Ring 5 can move only when ring 4 is on and rings 1 to 3 are off.',
      'The way is clear for ring 5.',
      'Only ring 4 is left, but one line can take rings 1 to 4 off only when they are all on.',
      'Rings 1 to 4 are all on: the same puzzle, one ring smaller.',
      'All are off, so no more lines are needed.',
    ],
    on: [
      'Ring 5 needs ring 4 on. Which line gets it there?',
      'Ring 5 also needs rings 1 to 3 off.',
      'The way is clear for ring 5.',
      'Which rings are still off?',
      'All are on, so no more lines are needed.',
    ],
  },
  passes: {
    off: 'We call it clean(n). Its line 3 puts rings back on, which needs a recipe of its own.',
    on: 'We call it fill(n).',
  },
  bothWork:
    'Each recipe uses itself and the other, for fewer rings: that is recursion. Both are now shortcuts in Try it myself.',
  seeThemRun: 'See them run',
};
