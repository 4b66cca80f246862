import type { Move } from '../../core/move';

export const VERB = { on: '上', off: '下' };
export const DEED = { on: '套上', off: '取下' };

export const named = (rings: readonly number[]): string => `第 ${rings.join('、')} 环`;
export const moves = (n: number): string => `${n} 步`;

export function movers({ ring, paired }: Move): string {
  return named(paired ? [1, 2] : [ring]);
}

export function move(made: Move): string {
  return DEED[made.direction] + movers(made);
}

export function span(rings: number): string {
  return ['第 1 环', '第 1、2 环'][rings - 1] ?? `第 1 到 ${rings} 环`;
}
