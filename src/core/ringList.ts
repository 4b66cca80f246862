// The grammar of a list of rings, such as "rings 9, 7 and 1 to 3":
//
//   list = item, then more items after commas, "and" or nothing
//   item = number | number "to" number | number "..." number | numbers joined by dashes

/** Numbers stay as they were written, so that a message can quote one that is no ring. */
export interface ListItem {
  readonly numbers: readonly string[];
  /** "1 to 3" is a range. Dots may also carry on a pattern, and dashes only part the numbers. */
  readonly joinedBy: 'nothing' | 'range' | 'dots' | 'dashes';
}

/** Normalising has already turned … into three dots. */
const DOTS = /[.。·・](?:\s*[.。·・])+|⋯+/u;
export const RANGE_MARK = new RegExp(`${DOTS.source}|[~〜]+|[至到]|to|through`, 'u');

/** Each word of the grammar and the symbol that stands for it. Order matters: ".." before ".". */
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/\d+/u, 'n'],
  [DOTS, ':'],
  [RANGE_MARK, '~'],
  [/[\p{Pd}−]+/u, '-'],
  [/[,、;.。·・/|_]/u, ','],
  [/and|[&+和与與及]/u, '&'],
  [/rings?|[第环環号號#\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}'"`]/u, ''],
  // Anything else gets a symbol that no list has.
  [/./su, '?'],
];
const WORD = new RegExp(WORDS.map(([word]) => `(${word.source})`).join('|'), 'gsu');
const ITEM = /n(?:[~:]n|(?:-n)*)/g;
const JOINS: Record<string, ListItem['joinedBy']> = { n: 'nothing', 'n~n': 'range', 'n:n': 'dots' };
const LIST = new RegExp(`^,*${ITEM.source}(?:[,&]*${ITEM.source})*,*$`);

/** In "7 rings, 5 and 3" the 7 is the size of the toy. */
const COUNT_THEN_LIST = /\d\s*rings.*\d/su;

function symbolOf([, ...groups]: RegExpExecArray): string {
  return WORDS[groups.findIndex(Boolean)]?.[1] ?? '?';
}

/** The items of a normalised text, or null if it is not a list. */
export function parseRingList(text: string): ListItem[] | null {
  const symbols = Array.from(text.matchAll(WORD), symbolOf).join('');
  if (!LIST.test(symbols) || COUNT_THEN_LIST.test(text)) return null;

  const numbers = Array.from(text.matchAll(/\d+/g), ([number]) => number);
  return Array.from(symbols.matchAll(ITEM), ([item]) => ({
    numbers: numbers.splice(0, item.split(/[~:-]/).length),
    joinedBy: JOINS[item] ?? 'dashes',
  }));
}
