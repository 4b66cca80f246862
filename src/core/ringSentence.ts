// The sentences that say which rings are on. A text is read only if the whole of it fits a frame:
// a word that is dropped could be the one that turns the meaning round.

/** People call the bar a frame, a sword, a rod or a handle. */
export const BAR = '(框架|[框架剑劍杆桿柄梁樑]|[横橫][杆桿梁樑])';
const CHINESE_DIGITS = '零一二三四五六七八九';

/** The one spelling that the frames use for each mark. Order matters: ".." before ".". */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[.。·・](\s*[.。·・])+|⋯+/g, '…'],
  [/[~〜]+|[至到]|to|through/g, '~'],
  [/[\p{Pd}−]+/gu, '-'],
  // The 9 of "9 (5, 3)" or "3/9" may be the size of the toy, so these get a mark that no frame has.
  [/(?<=[\d环環])\s*\p{Ps}|(?<=^\d)\/(?=\d$)/gu, '?'],
  [/and|[+和与與及]|、(?!$)/g, '&'],
  [/[、;.。·・/|_]/g, ','],
  [/環/g, '环'],
  [/號/g, '号'],
  [/[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}'"`]+/gu, ' '],
  [/(?<=\d) (?=\d)/g, ','],
  [/^[ ,]+|[ ,]+$| /g, ''],
];

/** A normalised text as the frames spell it: "九 七 and 1 to 3" is "9,7&1~3". */
export function respelled(text: string): string {
  return SPELLINGS.reduce(
    (spelled, [written, mark]) => spelled.replace(written, mark),
    text.replace(/[零一二三四五六七八九]/g, (digit) => ` ${CHINESE_DIGITS.indexOf(digit)} `),
  );
}

/** Whole, or a long run of digits would be tried in every division. */
const NUMBER = '\\d+(?!\\d)';

function listOf(first: string, later: string = first): string {
  return `${first}(([,&]+|[~…-])?${later})*`;
}

const NUMBERS = listOf(NUMBER);
/** "3" or "2-3" may say how many, unless another word shows that it says which. */
const AMOUNT = '(\\d|1[~-]2|2[~-]3|3[~-]4|4[~-]5|5[~-]6|6[~-]7|7[~-]8|8[~-]9)\\D*$';
const SEVERAL = `(?!${AMOUNT})${NUMBERS}`;

const RING = '(rings?#?|#)';
/** "Rings 7" may be the size of the toy. */
const NAMED = `(?!rings\\d\\D*$)${listOf(RING + NUMBER, `${RING}?${NUMBER}`)}`;
const ON = '(still)?on(thebar)?';

const ORDINALS = listOf(`第${NUMBER}号?环?`, `第?${NUMBER}号?环?`);
const CHINESE_NAMED = `${ORDINALS}|${listOf(`${NUMBER}(号环?)?`)}(?<=号环?)`;
/** Without 第 or 号, "七环" may be the size of the toy, even in "七环，5环在上". */
const CHINESE_SEVERAL = `${SEVERAL}环?|(?!\\d环(,?\\d环)?[^\\d环]*$)${listOf(`${NUMBER}环`)}`;
const CHINESE_ONLY = '([只仅僅]有|[只仅僅还還]?剩下?)';
const CHINESE_ON = `[还還]?在${BAR}?上面?`;

/** "From" needs its "to". */
const FROM = '((from|[从從])(?=\\D*\\d+号?环?[~…]))?';

const FRAMES = [
  `${FROM}(?<list>${NUMBERS})`,
  `(only)?${FROM}(?<list>${NAMED}|${SEVERAL})((is|are)?${ON})?`,
  `(only)?(?<list>\\d)is${ON}`,
  `${CHINESE_ONLY}?${FROM}(?<list>${CHINESE_NAMED})(都?${CHINESE_ON})?`,
  `${FROM}(?<list>${CHINESE_SEVERAL})(都?${CHINESE_ON})?`,
  // 只剩三四环 is "only three or four rings are left".
  `${CHINESE_ONLY}(?!\\d(\\D\\d)?环(?!.*\\d))(?<list>${CHINESE_SEVERAL})(${CHINESE_ON})?`,
  `${CHINESE_ONLY}?(?<list>\\d)${CHINESE_ON}`,
].map((frame) => new RegExp(`^${frame}$`));

/** Only dashes make a chain: "1..3..5" is no list. */
const BROKEN_RANGE = /[~…]\d+[~…-]|-\d+[~…]/;

/** The numbers and marks of a respelled sentence's list; null if it fits no frame. */
export function listIn(sentence: string): string | null {
  const list = FRAMES.map((frame) => frame.exec(sentence)?.groups?.list).find(Boolean);
  if (!list) return null;
  // No ring has two digits, so "97643" is five rings; in "9, 12" the 12 is meant as one.
  if (/^\d+$/.test(list)) return list.split('').join();
  const bare = respelled(list.replace(/rings?|[#第号环]/g, ' '));
  return BROKEN_RANGE.test(bare) ? null : bare;
}

/** Only chooses the message for a sentence that fits no frame. */
export const HOW_MANY = new RegExp(
  `^(only|[还還]有|${CHINESE_ONLY})?[\\d两兩]([,&~-]\\d)?(rings?|[个個]?环?)((is|are)?(${ON}|left)|都?${CHINESE_ON})?$`,
);
