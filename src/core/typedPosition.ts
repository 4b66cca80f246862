// A typed position is a word for all or none, a digit for each ring, a line of the log, or a
// sentence of the rings that are on. Whatever fits none of these is refused: a misread is worse.

import { ALL_OFF, MOST_RINGS, allOn, fromDigits, type Position } from './position';
import { fail, ok, type Result } from './result';
import { readRingList, type ListError } from './ringList';
import { BAR, HOW_MANY, listIn, respelled } from './ringSentence';
import { excerpt, normalise } from './typedText';

export const MAX_TYPED_LENGTH = 200;

export type PositionError =
  | { readonly code: 'empty' }
  | { readonly code: 'tooLong'; readonly limit: number }
  | { readonly code: 'wrongLength'; readonly digits: number; readonly rings: number }
  | { readonly code: 'tooManyDigits'; readonly digits: number }
  | { readonly code: 'badDigit'; readonly digit: string; readonly place: number }
  | ListError
  | { readonly code: 'ringCount'; readonly rings: number }
  | { readonly code: 'howMany' | 'notAPosition'; readonly text: string };

type Reading = Result<Position, PositionError>;

const PUNCTUATION = /[\s,、;.。·・/|_+\p{Pd}−\p{Ps}\p{Pe}\p{Pi}\p{Pf}'"`]+/gu;
const ALL_RINGS = '(all((the)?rings)?(are)?(still)?)?';
const ALL = '(全[部都]?都?|都|所有的?[环環]都?)(已[经經]?)?';
const ALL_ON_WORDS = new RegExp(
  `^(${ALL_RINGS}on(thebar)?|${ALL}([套装裝穿挂掛]|在${BAR}?)?上[面去]?了?)$`,
);
const ALL_OFF_WORDS = new RegExp(
  `^(${ALL_RINGS}off(thebar)?|none|${ALL}(([解取卸拆脱脫摘]|在${BAR}?)?下[面来來]?了?|解[开開]了?))$`,
);
const EMPTY_BRACKETS = /^\p{Ps}\s*\p{Pe}$/u;
/** "1..10" has only 0s and 1s, and yet is no digit string. */
const LONE_RANGE = /^\d\d?[~…]\d\d?$/;
const LOG_LINE_START = /^(start|finish|put\s+(on|off)\s+ring\s*<\d>)\s*(\p{Pd}+>|→)\s*(?=\[)/u;
const RING_COUNT = /^([1-9])-?(rings?|[个個连連]?环)$/;
/** What a sentence or a quotation leaves round a text. A lone full stop is one, and several are a range. */
const WRAPPING = /^[\p{Pi}"'「『]+|([\p{Pf}"'」』!?]|(?<![.。])[.。])+$/gu;
/** Normalising would turn 2³ into rings 2 and 3. */
const RAISED_OR_LOWERED_DIGIT = /[⁰¹²³⁴-⁹₀-₉]/;

function unwrapped(typed: string): string {
  return normalise(typed).replace(WRAPPING, '').trim();
}

/** The 0s and 1s that a text spells, in any of their notations; null if it is something else. */
export function digitsIn(typed: string): string | null {
  const text = unwrapped(typed.replace('₂', ' '));
  const compact = text.replace(PUNCTUATION, '');
  if (
    LONE_RANGE.test(respelled(text)) ||
    ALL_ON_WORDS.test(compact) ||
    ALL_OFF_WORDS.test(compact)
  ) {
    return null;
  }
  if (/^(0b)?[01]+$/.test(compact)) return compact.replace('0b', '');
  if (!/^(on|off|[上下●○])+$/.test(compact)) return null;
  return compact.replace(/on|[上●]/g, '1').replace(/off|[下○]/g, '0');
}

/** Exactly one 0 or 1 for each ring is a digit string; anything else is tried as ring numbers. */
export function readPosition(typed: string, rings: number): Reading {
  if (typed.length > MAX_TYPED_LENGTH) return fail({ code: 'tooLong', limit: MAX_TYPED_LENGTH });
  const text = unwrapped(typed).replace(LOG_LINE_START, '');
  if (normalise(typed) === '') return fail({ code: 'empty' });

  const compact = text.replace(PUNCTUATION, '');
  if (ALL_ON_WORDS.test(compact)) return ok(allOn(rings));
  if (ALL_OFF_WORDS.test(compact) || EMPTY_BRACKETS.test(text)) return ok(ALL_OFF);

  const digits = digitsIn(typed);
  if (digits?.length === rings) return ok(fromDigits(digits));
  if (digits === null || compact === '1') return readRingNumbers(typed, text, rings);
  return digits.length > MOST_RINGS
    ? fail({ code: 'tooManyDigits', digits: digits.length })
    : fail({ code: 'wrongLength', digits: digits.length, rings });
}

function readRingNumbers(typed: string, text: string, rings: number): Reading {
  const sentence = respelled(text);
  const list = RAISED_OR_LOWERED_DIGIT.test(typed) ? null : listIn(sentence);
  if (list) {
    const reading = readRingList(list, rings);
    return reading.ok ? reading : fail(strayDigit(text, rings) ?? reading.error);
  }
  const count = RING_COUNT.exec(sentence);
  if (count) return fail({ code: 'ringCount', rings: Number(count[1]) });
  return fail({ code: HOW_MANY.test(sentence) ? 'howMany' : 'notAPosition', text: excerpt(typed) });
}

/** A text of mostly 0s and 1s was meant as a digit string, so the other digit is the fault. */
function strayDigit(text: string, rings: number): PositionError | null {
  const digits = text.replace(PUNCTUATION, '');
  const stray = /[2-9]/.exec(digits);
  const mostlyBinary =
    /^\d+$/.test(digits) && digits.replace(/[2-9]/g, '').length * 2 > digits.length;
  if (!stray || !mostlyBinary || (digits !== text && digits.length !== rings)) return null;
  return { code: 'badDigit', digit: stray[0], place: stray.index + 1 };
}
