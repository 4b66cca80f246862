import type { Move } from '../../core/move';
import type { Rest, Stage } from '../../core/stages';
import { capital, named } from './phrases';

/** The ring below the mover leaves the tip with it, and only the mover passes through the slot. */
function stage({ name, ring }: Stage, { direction, paired, before }: Move): string {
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
        paired || !lower ? 'Push the bar home.' : `Push the bar home through ring ${lower}.`,
    },
    on: {
      slideHome: `${before ? '' : 'Lay the loose bar over the chain. '}Draw the bar back until its tip is just beyond ring ${paired ? 1 : ring}.`,
      flat: `Stand ring ${ring} on edge under the slot.`,
      slot: `Pass ring ${ring} up through the slot${lower ? lowerOn : ''}.`,
      edgewise: `Turn ring ${ring} flat above the bar${paired && !lower ? ', and hold it up' : ''}.`,
      slideUnder: `Slide the bar back under ${lifted}.`,
      tip: `Lower ${lifted} over the tip.`,
      slideBack: `Push the bar home through ${them}.`,
    },
  }[direction][name];
}

function rest({ stage: now, at }: Rest, move: Move): string {
  const { ring, paired, direction } = move;
  if (at === 'start') return stage(now, move);
  if (at === 'end')
    return `${capital(named(paired ? [1, 2] : [ring]))} ${paired ? 'are' : 'is'} ${direction} the bar.`;
  const where = now.name === 'tip' ? 'is passing the tip' : 'is between the two wires';
  const rises = (now.name === 'tip') === (direction === 'off');
  return `Halfway: ring ${now.ring} ${where}. Keep ${rises ? 'lifting' : 'lowering'}.`;
}

export const show = {
  start: 'Show me how',
  rest,
  inset: { tip: 'from the tip', side: 'from the side' },
  previous: 'Previous stage',
  next: 'Next stage',
  watch: 'Play it all',
  moveOf: (at: number, n: number): string => `Move ${at} of ${n}`,
  previousMove: 'Previous',
  nextMove: 'Next move',
  lookClosely: 'Look closely',
  confirms: (from: number, to: number): string => `Done, next confirms moves ${from} to ${to}.`,
  partOf: (step: string): string => `Part of “${step}”.`,
  stage: (at: number): string => `Stage ${at}`,
  stages: 'Stages',
  moves: 'The step’s moves',
};
