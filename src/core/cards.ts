/** "n-2 off" takes rings 1 to n − 2 off, and "ring on" puts ring n on. Saves hold these names. */
export const CARDS = (['n-2', 'n-1', 'ring', 'n'] as const).flatMap(
  (rings) => [`${rings} off`, `${rings} on`] as const,
);
export type Card = (typeof CARDS)[number];
/** A card for each line, or null for an empty one. */
export type Recipe = readonly (Card | null)[];

export const MOST_LINES = 5;
