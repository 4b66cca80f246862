/**
 * The digits 1 to 9 as single strokes, 100 high about the origin. Text would be laid out again in
 * every frame of a turn or a zoom, and would differ from font to font.
 */
export const NUMERALS: readonly string[] = [
  'M-22-30 6-50V50',
  'M-29-25C-27-58 30-60 29-22C28 2-12 22-30 50H32',
  'M-27-31C-17-59 28-56 27-25C26-8 10-3-4-3C14-3 31 4 31 23C30 58-21 60-31 29',
  'M16 50V-50L-38 24H36',
  'M26-50H-20L-26-2C0-22 31-10 31 18C30 58-20 60-30 31',
  'M24-41C0-61-31-46-31 8C-31 64 31 62 31 18C31-22-27-22-31 12',
  'M-30-49H32L-10 51',
  'M0-4C-36-4-36-50 0-50S36-4 0-4C-42-4-42 50 0 50S42-4 0-4',
  'M-24 41C0 61 31 46 31-8C31-64-31-62-31-18C-31 22 27 22 31-12',
];
