import type { CourseWords } from '../../en/course';
import { DEED, named } from '../phrases';

const WHERE = { on: '在框架上', off: '在下' };
const jamsOn = (cause: string): string => `卡在这行了。${cause}`;

export const recipe: CourseWords['recipe'] = {
  title: { off: '取下第 1 到 n 环', on: '套上第 1 到 n 环' },
  how: '解法管全程，不论环数 n 是几。按顺序添加，最多五条，再运行。管好几个环的一条是小一号的解法：取下要从全在上开始，套上要从全在下开始。',
  card: ({ isCall, rings, direction }) =>
    `${DEED[direction]} ${isCall ? `1 到 n${rings ? `−${-rings}` : ''}` : '第 n'} 环`,
  ring: (ring) => `第 ${ring} 环`,
  add: (card) => `添加：${card}`,
  remove: (line, ...card) => `删去第 ${line} 条：${card.join(' ')}`,
  empty: (line) => `第 ${line} 条是空的`,
  run: '运行',
  jamsOn,
  jam(stop) {
    const { rings, direction } = stop;
    const other = WHERE[direction === 'on' ? 'off' : 'on'];
    if (stop.is === 'unfinished') return `运行完了，${named(rings)}却还${other}。`;
    if (stop.is === 'endless') return jamsOn('它又是原来的整道题，永远做不完。');
    if (stop.is !== 'promise') return jamsOn(`${named(rings)}已经${WHERE[direction]}了。`);
    return jamsOn(
      `它要求第 1 到 ${stop.size} 环全${other}，可${named(rings)}${WHERE[direction]}。`,
    );
  },
  hints: {
    off: [
      '第 1 条：第 5 环要动，得第 4 环在上、第 1 到 3 环在下。哪一条办得到？',
      '第 2 条：第 5 环的路已经让开。',
      '第 3 条：只剩第 4 环，可小一号的解法只能从全在上开始取下。',
      '第 4 条：第 1 到 4 环全在上，正是少一个环的同一道题。',
      '前四条就够了。',
    ],
    on: [
      '第 1 条：第 5 环要动，得第 4 环在上。哪个小一号的解法办得到？',
      '第 2 条：第 5 环要动，还得第 1 到 3 环在下。',
      '第 3 条：第 5 环的路已经让开。',
      '第 4 条：还有哪些环在下？',
      '前四条就够了。',
    ],
  },
  passes: {
    off: '成功了，而且 n 是几都行。你写出了 clean(n)。第 3 条把环套回去，是因为第 4 条要它们全在上。套上也得有解法，接下来就写它。',
    on: '成功了，而且 n 是几都行。你写出了 fill(n)。到现在为止，小一号的解法还只是“先相信”。',
  },
  unwritten: '两个解法都写对了，才能让它们互相调用。',
  write: (name) => `去写 ${name}`,
  both: '现在让它们真的运行。每个小一号的解法，都真的运行你写的这两个，环数越来越少，到 n 不大于 0 时就无事可做。',
  recursion:
    '这就是递归：每个解法对更少的环调用自己和对方，步数是四条之和。闯关时，这两个解法可以当捷径用了。',
  counts: '每一条的步数',
  calls: '正在进行的调用',
};
