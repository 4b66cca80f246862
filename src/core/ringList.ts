// The position that a respelled list of rings gives, such as "9,7&1~3".

import { ALL_OFF, isOn, ringNumbers, toggle, type Position } from './position';
import { fail, ok, type Result } from './result';
import { excerpt } from './typedText';

export type ListError =
  | { readonly code: 'noSuchRing'; readonly ring: string; readonly rings: number }
  | { readonly code: 'namedTwice'; readonly ring: number }
  | { readonly code: 'range' | 'pattern'; readonly text: string };

function ringsIn(item: string): number[] {
  const named = item.split(/\D/).map(Number);
  if (!/[~…]/.test(item)) return named;
  return ringNumbers(Math.max(...named)).filter((ring) => ring >= Math.min(...named));
}

function ambiguityOf(item: string, before: string | undefined): ListError | null {
  const [start = 0, end = 0] = item.split(/\D/).map(Number);
  // A longer chain such as 9-7-6 is plainly a list.
  if (/^\d+-\d+$/.test(item) && Math.abs(end - start) > 1)
    return { code: 'range', text: excerpt(item) };
  // In "1 3 ... 9" the dots may stand for 5 and 7 alone.
  const stride = start - Number(before);
  const carriesOn = item.includes('…') && Math.abs(stride) > 1 && (end - start) / stride > 1;
  return carriesOn ? { code: 'pattern', text: excerpt(`${before} ${item}`) } : null;
}

export function readRingList(list: string, rings: number): Result<Position, ListError> {
  const stranger = list.split(/\D+/).find((number) => Number(number) < 1 || Number(number) > rings);
  if (stranger) return fail({ code: 'noSuchRing', ring: excerpt(stranger), rings });

  const items = list.split(/[,&]+/);
  let position = ALL_OFF;
  for (const [index, item] of items.entries()) {
    const ambiguity = ambiguityOf(item, items[index - 1]);
    if (ambiguity) return fail(ambiguity);
    for (const ring of ringsIn(item)) {
      if (isOn(position, ring)) return fail({ code: 'namedTwice', ring });
      position = toggle(position, ring);
    }
  }
  return ok(position);
}
