import type { LearnWords } from '../../en/learn';
import { DEED, named } from '../phrases';

const WHERE = { on: '套着', off: '已取下' };

export const recipe: LearnWords['recipe'] = {
  title: { off: '取下第 1 到 n 环', on: '套上第 1 到 n 环' },
  write: { off: '写出取下的解法', on: '写出套上的解法' },
  how: '它要对任何环数 n 都管用，这里 n 是 5。一条里要动好几个环，它们得全套着，或者全取下。',
  card: ({ isCall, rings, direction }) =>
    `${DEED[direction]} ${isCall ? `1 到 n${rings ? `−${-rings}` : ''}` : '第 n'} 环`,
  brief: (card) => card.replace(/\s环$/, ''),
  ring: (ring) => `第 ${ring} 环`,
  add: (card) => `添加：${card}`,
  remove: (line, ...card) => `删去第 ${line} 条：${card.join(' ')}`,
  empty: '从下面选一条',
  run: '运行',
  running: (line) => `正在运行第 ${line} 条`,
  hintFor: (line) => `第 ${line} 条的提示`,
  jamsAt: (line) => `卡在第 ${line} 条`,
  unfinished: '还没做完',
  works: '成功了，n 是几都行！',
  jam(stop) {
    const { rings, direction } = stop;
    if (stop.is === 'unfinished') return `运行完了，${named(rings)}还没${DEED[direction]}。`;
    if (stop.is === 'needless') return '前面已经做完了，请删去这一条。';
    if (stop.is === 'endless') return '这又是原来的整道题，永远做不完。';
    if (stop.is !== 'promise') return `${named(rings)}已经${DEED[direction]}了。`;
    const other = WHERE[direction === 'on' ? 'off' : 'on'];
    return `这一条要求第 1 到 ${stop.size} 环全都${other}，可是${named(rings)}${WHERE[direction]}。`;
  },
  hints: {
    off: [
      '第 4 环套着、第 1 到 3 环已取下，第 5 环才能动。',
      '挡着第 5 环的都已让开。',
      '只剩第 4 环，可是第 1 到 4 环要全套着，才能用一条取下。',
      '第 1 到 4 环全套着，正是少一个环的同一道题。',
      '已经全部取下，不用再加了。',
    ],
    on: [
      '第 4 环套着，第 5 环才能动。哪一条办得到？',
      '第 5 环要动，还得取下第 1 到 3 环。',
      '挡着第 5 环的都已让开。',
      '还有哪些环没套上？',
      '已经全部套上，不用再加了。',
    ],
  },
  passes: {
    off: '这就是 clean(n)。它还要把环套回去，所以套上也得有个解法。',
    on: '这就是 fill(n)。',
  },
  bothWork: '每个解法都对更少的环使用自己和对方，这就是递归。在“自己试试”里，它们可以当捷径用了。',
  seeThemRun: '看它们运行',
};
