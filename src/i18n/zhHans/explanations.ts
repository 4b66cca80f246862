import type { explanations as english } from '../en/explanations';
import { move } from './phrases';

export const explanations: typeof english = {
  why: {
    chain: '为什么走这一步',
    reachGoal: '到达目标',
    reach: (digits) => `走到 ${digits}`,
    goal(direction, n, all, order, partly) {
      const which = n === 1 ? '第 1 环' : all ? `全部 ${n} 个环` : `第 1–${n} 环`;
      const lead = order ? { first: '先', then: '再', last: '最后' }[order] : '';
      return lead + (partly ? '部分' : '') + (direction === 'on' ? '套上' : '解下') + which;
    },
    now: (made) => `现在${move(made)}`,
    justMade: (made) => `刚才${move(made)}`,

    noCall: '这一步是弯路，不属于任何一次调用。',
    notYet: '还没有走第一步。',
    finished: '已到达目标，所有调用都已返回。',
    tree: '沿时间轴展开的调用树',
    treeLabel: (calls, depth) => `共 ${calls} 次调用，最深 ${depth} 层。`,
    lastMoves: (n) => `最后 ${n} 步`,
    someMoves: (n) => `其中 ${n} 步`,
    previousCall: '前一次调用',
    nextCall: '后一次调用',
    finishCall: '执行完这次调用',
    code: '互相递归的两个过程',

    promise: { off: '把第 1–n 环从全在上变成全在下', on: '把第 1–n 环从全在下变成全在上' },
    recursion:
      '这就是递归：每个过程对更少的环调用自己和对方，并在浅色的那一行等它返回。和汉诺塔一样，每多一个环，步数大约翻一倍。',
    wholeTree: '显示整棵树',
    zoomed: (call) => `已放大到 ${call}`,
  },

  numbers: {
    gray: '每种状态都是一个数',
    ring: '环',
    grayRow: '格雷码',
    binaryRow: '二进制',
    grayHow: '从左往右读：遇到 1，就把前一个二进制位取反；遇到 0，就照抄。',
    fromAllOff: (n, saySingle) => `${saySingle ? '按单环计步，' : ''}距全部解下 ${n} 步`,
    whenPaired: (n) => `按合并计步是 ${n} 步。`,

    line: '所有状态连成一条线',
    you: (n) => `当前：${n}`,
    deadEnd: '死胡同',
    lineHow: (positions) =>
      `${positions} 种状态排成一列，所以每次最多只有两种走法，一边一种，其中只有一种通向目标。`,
    toward: '通向目标',
    away: '背离目标',
    table: '要走多少步',
    recurrence: 'clean(n) 由 clean(n − 2)、一步、fill(n − 2) 和 clean(n − 1) 组成，所以单环计步时',
    settled: (single, paired, farthest) =>
      `解下九个环要 ${single} 步；第 1、2 环同上同下算一步，就是 ${paired} 步；${farthest} 步则是从只剩第 9 环在框架上的死胡同算起。`,
  },
};
