import { ALL_OFF, TOY_RINGS, allOn, fromDigits, isOn, toggle, type Position } from './position';
import { fail, ok, type Result } from './result';

export const MAX_TYPED_LENGTH = 200;

export type PositionError =
  | { readonly code: 'empty' }
  | { readonly code: 'tooLong'; readonly limit: number }
  | { readonly code: 'wrongLength'; readonly digits: number; readonly rings: number }
  | { readonly code: 'tooManyDigits'; readonly digits: number }
  | { readonly code: 'badDigit'; readonly digit: string; readonly place: number }
  | { readonly code: 'noSuchRing'; readonly ring: string; readonly rings: number }
  | { readonly code: 'namedTwice'; readonly ring: number }
  | { readonly code: 'range'; readonly text: string }
  | { readonly code: 'notAPosition'; readonly text: string };

type Reading = Result<Position, PositionError>;

const SEPARATORS = /[\s,、;.。·・/|_+\p{Pd}−\p{Ps}\p{Pe}\p{Pi}\p{Pf}'"`]+/gu;
const ALL_ON_WORDS = /^((all)?on|全部?套?上)$/;
const ALL_OFF_WORDS = /^((all)?off|none|全部?解?下)$/;
const FILLER_WORDS = /rings?|and|[第环環和与與&]/g;
const CHINESE_DIGITS = '零一二三四五六七八九';
/** One dash between two numbers; a longer chain such as 9-7-6 is plainly a list. */
const LONE_DASH = /(?:^|[^\d-])((\d)-(\d))(?![\d-])/g;

/** Folds away what a person cannot see or does not mean: width, case and invisible characters. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .trim();
}

/** As much of a faulty text as a message has room to quote. */
export function excerpt(text: string): string {
  const characters = Array.from(text.trim());
  return characters.length > 24 ? `${characters.slice(0, 23).join('')}…` : text.trim();
}

/** The 0s and 1s that a text spells, in any of their notations; null if it is something else. */
export function digitsIn(text: string): string | null {
  const compact = normalise(text).replace(SEPARATORS, '');
  if (/^(0b)?[01]+$/.test(compact)) return compact.replace('0b', '');
  if (ALL_ON_WORDS.test(compact) || ALL_OFF_WORDS.test(compact)) return null;
  if (!/^(on|off|[上下●○])+$/.test(compact)) return null;
  return compact.replace(/on|[上●]/g, '1').replace(/off|[下○]/g, '0');
}

/** Exactly one 0 or 1 for each ring is a digit string; anything else is tried as ring numbers. */
export function readPosition(typed: string, rings: number): Reading {
  if (typed.length > MAX_TYPED_LENGTH) return fail({ code: 'tooLong', limit: MAX_TYPED_LENGTH });
  const text = normalise(typed);
  if (text === '') return fail({ code: 'empty' });

  const compact = text.replace(SEPARATORS, '');
  if (ALL_ON_WORDS.test(compact)) return ok(allOn(rings));
  if (ALL_OFF_WORDS.test(compact) || /^\p{Ps}\s*\p{Pe}$/u.test(text)) return ok(ALL_OFF);

  const digits = digitsIn(text);
  if (digits?.length === rings) return ok(fromDigits(digits));
  if (digits === null || compact === '1') return readRingNumbers(typed, rings);
  return digits.length > TOY_RINGS
    ? fail({ code: 'tooManyDigits', digits: digits.length })
    : fail({ code: 'wrongLength', digits: digits.length, rings });
}

function readRingNumbers(typed: string, rings: number): Reading {
  const plain = normalise(typed)
    .replace(FILLER_WORDS, ' ')
    .replace(/[零一二三四五六七八九]/g, (digit) => String(CHINESE_DIGITS.indexOf(digit)))
    .replace(/\s*[\p{Pd}−~至到]\s*/gu, '-');
  const groups = plain.split(SEPARATORS).filter(Boolean);
  if (!/^\d+$/.test(groups.join('')) || plain.startsWith('-')) {
    return fail({ code: 'notAPosition', text: excerpt(typed) });
  }
  for (const [, range = '', from, to] of plain.matchAll(LONE_DASH)) {
    if (Math.abs(Number(from) - Number(to)) > 1) return fail({ code: 'range', text: range });
  }

  // No ring has two digits, so "97643" is five rings; in "9, 12" the 12 is meant as one.
  const names = /^\d+$/.test(plain) ? plain.split('') : groups;
  const reading = positionOf(names, rings);
  return reading.ok ? reading : fail(strayDigit(groups, rings) ?? reading.error);
}

function positionOf(names: readonly string[], rings: number): Reading {
  let position = ALL_OFF;
  for (const name of names) {
    const ring = Number(name);
    if (ring < 1 || ring > rings) return fail({ code: 'noSuchRing', ring: excerpt(name), rings });
    if (isOn(position, ring)) return fail({ code: 'namedTwice', ring });
    position = toggle(position, ring);
  }
  return ok(position);
}

/** A text of mostly 0s and 1s was meant as a digit string, so the other digit is the fault. */
function strayDigit(groups: readonly string[], rings: number): PositionError | null {
  const digits = groups.join('');
  const stray = /[2-9]/.exec(digits);
  const mostlyBinary = digits.replace(/[2-9]/g, '').length * 2 > digits.length;
  if (!stray || !mostlyBinary || (groups.length > 1 && digits.length !== rings)) return null;
  return { code: 'badDigit', digit: stray[0], place: stray.index + 1 };
}
