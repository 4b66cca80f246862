import type { Words } from '../en';
import { movers } from './phrases';

export const method: Words['method'] = {
  turns: '轮流动：先动第 1 环，再动另一个能动的环，再动第 1 环。',
  otherRing: '另一个环这样找：从前端起，找到第一个套着的环，它靠手柄那一侧的邻环就是。',
  counting: {
    off: '要全部取下，就数一数有几个环套在框架上。',
    on: '要全部套上，先找离手柄最近的那个没套上的环。它算一个，再加上它和前端之间套着的环。',
  },
  parity: '单数，先动第 1 环；双数，先动另一个能动的环。',
  ticks: ({ counted }) => `数第 ${counted[0]} 环，和它到前端之间套着的环。`,
  count: ({ counted: { length } }, takesOff, next) =>
    `${takesOff ? '套着' : '打勾'}的环共 ${length} 个，是${length % 2 ? '单数' : '双数'}，所以动${movers(next)}。`,
};
