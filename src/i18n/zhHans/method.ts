import type { Words } from '../en';

export const method: Words['method'] = {
  turns: '轮流走：第 1 环，后环，再第 1 环。',
  counting:
    '想知道轮到谁，就数一数：离手柄最近的那个没到位的环算一个，再加上它前面在框架上的环。单数轮到第 1 环，双数轮到后环。',
  behind: '从前端找到第一个在框架上的环，紧挨在它后面的就是后环。',
  count: ({ wrong, counted: { length } }) =>
    `第 ${wrong} 环加前面在上的共 ${length} 个，${length % 2 ? '单数，轮到第 1 环' : '双数，轮到后环'}`,
  firstsTurn: '轮到第 1 环：它隔一步动一次',
  behindsTurn: (first) => `轮到后环：第 ${first + 1} 环紧挨在第 ${first} 环后面`,
};
