// A typed position is a word for all or none, a digit for each ring, a line of the log, or a list
// of the rings that are on. Whatever fits none of these is refused: a misread is worse.

import { ALL_OFF, MOST_RINGS, allOn, fromDigits, isOn, toggle, type Position } from './position';
import { fail, ok, type Result } from './result';
import { RANGE_MARK, parseRingList, type ListItem } from './ringList';
import { excerpt, normalise } from './typedText';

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
  | { readonly code: 'pattern'; readonly text: string }
  | { readonly code: 'ringCount'; readonly rings: number }
  | { readonly code: 'howMany'; readonly text: string }
  | { readonly code: 'notAPosition'; readonly text: string };

type Reading = Result<Position, PositionError>;

const PUNCTUATION = /[\s,、;.。·・/|_+\p{Pd}−\p{Ps}\p{Pe}\p{Pi}\p{Pf}'"`]+/gu;
/** People call the bar a frame, a sword, a rod or a handle. */
const BAR = '(框架|[框架剑劍杆桿柄梁樑]|[横橫][杆桿梁樑])';
const ALL = '(全[部都]?都?|都|所有的?[环環]都?)(已[经經]?)?';
const ALL_ON_WORDS = new RegExp(
  `^((all(rings)?)?on(thebar)?|${ALL}([套装裝穿挂掛]|在${BAR}?)?上[面去]?了?)$`,
);
const ALL_OFF_WORDS = new RegExp(
  `^((all(rings)?)?off(thebar)?|none|${ALL}(([解取卸拆脱脫摘]|在${BAR}?)?下[面来來]?了?|解[开開]了?))$`,
);
const EMPTY_BRACKETS = /^\p{Ps}\s*\p{Pe}$/u;
/** "1..10" has only 0s and 1s, and yet is no digit string. */
const LONE_RANGE = new RegExp(`^\\d\\d?\\s*(${RANGE_MARK.source})\\s*\\d\\d?$`, 'u');
const LOG_LINE_START = /^(start|finish|put\s+(on|off)\s+ring\s*<\d>)\s*(\p{Pd}+>|→)\s*(?=\[)/u;
const RING_COUNT = /^([1-9])[\s-]*(rings?|[个個连連]?[环環])$/;
/** A lone number says how many when "only" comes before it, or "rings" or "are" after it. 第 and "ring 3" say which. */
const HOW_MANY =
  /^(?!.*(第|ring\s*\d))\D*?((only|[只仅僅还還][有剩]|剩)\D*[\d两兩]|[\d两兩]\s*(rings?|are|[个個环環]))\D*$/u;
/** What a sentence or a quotation leaves round a text. A lone full stop is one, and several are a range. */
const WRAPPING = /^[\p{Pi}"'「『]+|([\p{Pf}"'」』!?]|(?<![.。])[.。])+$/gu;
const SENTENCE_START = /^(only|from|只剩下?|只有|从|從)/;
const SENTENCE_END = new RegExp(`(((is|are)\\s+)?on(\\s+the\\s+bar)?|[还還]?在${BAR}?上面?)$`);
const CHINESE_DIGITS = '零一二三四五六七八九';
/** Normalising would turn 2³ into rings 2 and 3. */
const RAISED_OR_LOWERED_DIGIT = /[⁰¹²³⁴-⁹₀-₉]/;

function unwrapped(typed: string): string {
  return normalise(typed).replace(WRAPPING, '').trim();
}

/** The 0s and 1s that a text spells, in any of their notations; null if it is something else. */
export function digitsIn(typed: string): string | null {
  const text = unwrapped(typed.replace('₂', ' '));
  const compact = text.replace(PUNCTUATION, '');
  if (LONE_RANGE.test(text) || ALL_ON_WORDS.test(compact) || ALL_OFF_WORDS.test(compact)) {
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
  const plain = text.replace(/[零一二三四五六七八九]/g, (digit) =>
    String(CHINESE_DIGITS.indexOf(digit)),
  );
  const count = RING_COUNT.exec(plain);
  if (count) return fail({ code: 'ringCount', rings: Number(count[1]) });

  if (HOW_MANY.test(plain)) return fail({ code: 'howMany', text: excerpt(typed) });

  // No ring has two digits, so "97643" is five rings; in "9, 12" the 12 is meant as one.
  const list = /^\d+$/.test(plain)
    ? plain.split('').join(' ')
    : plain.replace(SENTENCE_START, '').replace(SENTENCE_END, '');
  const items = RAISED_OR_LOWERED_DIGIT.test(typed) ? null : parseRingList(list);
  if (!items) return fail({ code: 'notAPosition', text: excerpt(typed) });

  const reading = positionOf(items, rings);
  return reading.ok ? reading : fail(strayDigit(plain, rings) ?? reading.error);
}

function ringsIn({ numbers, joinedBy }: ListItem, rings: number): Result<number[], PositionError> {
  const named = numbers.map(Number);
  const lowest = Math.min(...named);
  const highest = Math.max(...named);
  const hasGap = highest - lowest > 1;
  // A longer chain such as 9-7-6 is plainly a list.
  if (joinedBy === 'dashes' && named.length === 2 && hasGap) {
    return fail({ code: 'range', text: excerpt(numbers.join('-')) });
  }
  const stranger = numbers.find((number) => Number(number) < 1 || Number(number) > rings);
  if (stranger !== undefined) return fail({ code: 'noSuchRing', ring: excerpt(stranger), rings });
  if (joinedBy === 'dashes' || !hasGap) return ok(named);
  return ok(Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index));
}

/** In "1 3 ... 9" the dots may stand for 5 and 7 alone. */
function patternIn(before: ListItem | undefined, item: ListItem): PositionError | null {
  if (before?.joinedBy !== 'nothing' || item.joinedBy !== 'dots') return null;
  const [first = 0, second = 0, last = 0] = [...before.numbers, ...item.numbers].map(Number);
  const stride = second - first;
  const carriesOn = Math.abs(stride) > 1 && (last - second) / stride > 1;
  return carriesOn ? { code: 'pattern', text: `${first} ${second}…${last}` } : null;
}

function positionOf(items: readonly ListItem[], rings: number): Reading {
  let position = ALL_OFF;
  for (const [index, item] of items.entries()) {
    const named = ringsIn(item, rings);
    if (!named.ok) return named;
    const pattern = patternIn(items[index - 1], item);
    if (pattern) return fail(pattern);
    for (const ring of named.value) {
      if (isOn(position, ring)) return fail({ code: 'namedTwice', ring });
      position = toggle(position, ring);
    }
  }
  return ok(position);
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
