import { ringsMoved, type Move } from '../core/move';
import { ringsOn, toDigits, type Position } from '../core/position';
import type { Words } from '../i18n/en';

/** 6:49, or 1:06:49 from an hour up. */
export function clockTime(seconds: number): string {
  const whole = Math.ceil(seconds);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(whole)}`;
}

/** A position as a screen reader should say it: "rings 9, 7 and 6 on". */
export function spoken(words: Words, rings: number, position: Position): string {
  return words.position(ringsOn(position), rings);
}

/** ●○● ●○● ●○○: in threes from ring 1, which is easier than digits to check against a real toy. */
export function dots(rings: number, position: Position, mirrored = false): string {
  const marks = toDigits(rings, position).replaceAll('1', '●').replaceAll('0', '○');
  const grouped = marks.replace(/(?<=.)(?=(...)+$)/g, ' ');
  return mirrored ? Array.from(grouped).reverse().join('') : grouped;
}

const ARROWS = { on: '↑', off: '↓' };

/** ↓3 */
export function arrowed(move: Move): string {
  return ARROWS[move.direction] + ringsMoved(move).join('+');
}

/** ↓ 3 off */
export function briefly(words: Words, move: Move): string {
  return `${ARROWS[move.direction]} ${words.rowMove(ringsMoved(move), move.direction)}`;
}

const CAPS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Undo: 'Ctrl/⌘ Z',
  Escape: 'Esc',
};

/** A key as it is printed on the keyboard. */
export function capOf(key: string, words: Words): string {
  return key === ' ' ? words.keys.space : (CAPS[key] ?? key);
}

export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : (100 * part) / whole}%`;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
