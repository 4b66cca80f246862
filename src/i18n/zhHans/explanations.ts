import type { explanations as english } from '../en/explanations';
import { DEED } from './phrases';

export const explanations: typeof english = {
  why: {
    stack: '正在进行的调用，从最外层起',
    reason: ({ is, n }) =>
      ({
        frees: `第 ${n} 环要${n === 3 ? '第 1 ' : ` 1 到 ${n - 2} `}环取下`,
        smaller: `重新全套上，好做 clean(${n - 1})`,
        rest: `第 ${n} 环已取下，再取其余的`,
        needs: `第 ${n} 环要第 ${n - 1} 环套着`,
        restores: `第 ${n} 环已套上，再套其余的`,
        known: `先全套上，好做 clean(${n + 1})`,
        goal: '为了到达目标',
      })[is],
    toEnd: { off: '让框架脱出来', on: '把环全部套上' },
    rings: (n) => `第 1–${n} 环`,
    left: (n) => `剩 ${n} 步`,
    movesLeft: (n) => `还剩 ${n} 步`,
    noCall: '这一步是弯路，不属于任何一次调用。',
    returned: '所有调用都已返回。',
    finish: (call) => `执行完 ${call}`,

    finishNone: '执行完这次调用',

    code: '两个过程',
    promise: { off: '全套着 → 全取下', on: '全取下 → 全套着' },
    statement: (ring, direction) => `${DEED[direction]}第 ${ring} 环`,
    otherwise: '否则：',
    waits: (calls) => `${calls} 在等`,
    recursion:
      '这就是递归：两个过程调用自己和对方，环数一次比一次少。九连环下方的每一条是一次调用，宽度对着它管的那些环。',
    write: '自己写写看',
  },

  numbers: {
    gray: '每种状态都是一个数',
    ring: '环',
    grayRow: '格雷码',
    binaryRow: '二进制',
    grayHow: '从左往右读：遇到 1，就把前一个二进制位取反；遇到 0，就照抄。',
    fromAllOff: (n, saySingle) => `${saySingle ? '按单环计步，' : ''}距全部取下 ${n} 步`,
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
      `取下九个环要 ${single} 步；第 1、2 环同上同下算一步，就是 ${paired} 步；${farthest} 步则是从只剩第 9 环在框架上的死胡同算起。`,
  },
};
