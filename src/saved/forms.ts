// The validators that several records share.

import * as v from 'valibot';
import { MOST_RINGS, allOn } from '../core/position';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Rings = v.pipe(Count, v.minValue(1), v.maxValue(MOST_RINGS));
export const DirectionForm = v.picklist(['on', 'off']);
export const PositionForm = v.pipe(Count, v.maxValue(allOn(MOST_RINGS)));

/** A list in which one bad item costs only itself. */
export function goodItemsOf<Item>(
  form: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((items) =>
      items.flatMap((item) => (v.is(form, item) ? [v.parse(form, item)] : [])),
    ),
  );
}
