import type { Turn } from '../../core/method';
import type { CourseWords, Saying } from '../en/course';
import { card } from './course/card';
import { recipe } from './course/recipe';
import { method } from './method';
import { move, named } from './phrases';

const ON_YOUR_TOY = '实物上这个环要是能动，就照做一遍。';
const parity = ({ counted }: Turn): string => (counted.length % 2 ? '单数' : '双数');

const counting = (wrong: string): Saying[] => [
  [wrong + method.counting, '要数的环已标红。轮到哪个环？点它。'],
  [wrong + method.counting, '轮到哪个环？点它。'],
];

export const course: CourseWords = {
  chapters: {
    onOff: '上和下',
    hands: '手法',
    rule: '规则',
    turns: '轮流走',
    whose: '轮到谁',
    backOn: '套回去',
    own: '你的实物',
    recipe: '写出解法',
  },
  asks: {
    parts: [['目标是解下所有的环，让框架（也叫剑或杆）脱出来。', '环从前端数起：请点第 1 环。']],
    onOff: [['每个环要么在框架上，要么已解下。', '把已解下的环都点出来。']],
    hold: [['一只手握住手柄，让底板自然垂下。另一只手在前端拨环，每一步都不必用力。']],
    oneOff: [
      ['提起第 1 环绕过前端，再侧过来从中缝落下。', '先“看看怎么做”，再点第 1 环把它取下。'],
    ],
    oneOn: [['套上就是倒着做：先从中缝穿上来，再套过前端。', '点第 1 环，把它套上。']],
    twoOff: [['其他的环要连同前一环一起提起，再独自从中缝落下。', '点第 2 环，把它取下。']],
    twoOn: [['先把它从中缝穿上来，再和第 1 环一起套过前端。', '点第 2 环，把它套上。']],
    rule: [
      [
        '能动的环只有两个：第 1 环，和框架上最靠前那个环的后一环。',
        '现在框架上最靠前的是第 3 环，请点第 1 环和第 4 环。',
      ],
    ],
    movable: [
      ['从前端找到第一个在框架上的环，紧挨在它后面的就是“后环”。', '把能动的两个环都点出来。'],
    ],
    turns: [
      [method.turns, '有的环还得套回去。这一局后环先走，请点第 2 环。'],
      ['再解一遍，这次没有提示。', '后环先走。'],
    ],
    whose: counting('要全部解下，在框架上的环就是“没到位”的。'),
    finish: [['只需数一次，往后轮流走就行。乱了就重数。', '把它们全部解下。']],
    loose: [
      [
        '全部解下后，框架是脱开的。两头的环里，不套别的环杆的是第 1 环。把它摆在框架前端的下方，其余的环朝手柄排开。',
        '第 1 环先走，轮流走到三个环全部套上。',
      ],
    ],
    dropped: counting('要全部套上，已解下的环就是“没到位”的。'),
    enter: [['拿起你的实物，是什么样就什么样。', '点击圆环，摆成和它一样，再选好环数和目标。']],
    own: [
      ['在实物上数一数，走出这一步。', '再在这里点同一个环，对对看。'],
      ['接下来轮流走。在实物上再走一步。', '再在这里点同一个环，对对看。'],
    ],
    end: [[method.turns + method.counting, method.behind]],
  },
  wins: {
    parts: ['对，这就是第 1 环。靠前端的叫“前”，靠手柄的叫“后”。'],
    onOff: ['对，这些都已解下。实物的环都是一个颜色，要看框架有没有从环里穿过。'],
    oneOff: ['第 1 环取下了。', ON_YOUR_TOY],
    oneOn: ['第 1 环又套上了。', ON_YOUR_TOY],
    twoOff: ['第 2 环取下了，第 1 环还在。', ON_YOUR_TOY],
    twoOn: ['又全部套上了。', ON_YOUR_TOY],
    rule: ['对，这时的第 4 环就叫“后环”。不论它在上还是在下，都能动。'],
    movable: ['对，第 1 环和后环。'],
    turns: ['四个环都解下了，框架脱出来了！'],
    finish: ['只数了一次，就全部解下了。'],
    loose: ['全部套上了。套上和解下一样，都是轮流走。'],
    own: ['实物现在应该是这个样子。接着轮流走，乱了就重数。'],
  },
  pickChapter: '目录',
  chapterDone: '已完成',
  next: '继续',
  another: '再来一题',
  again: '再来一遍',
  skip: '跳过',
  print: '打印口诀卡',

  play: '拿去闯关',
  score: (score, of) => `已完成 ${score} / ${of}`,
  picked: (rings) => `已选对${named(rings)}。`,
  yourToy: '九个环时，做完是这样',
  holding: '一只手握着手柄，另一只手的拇指和食指在前端捏着第 1 环。',

  why: {
    isAtTip: '第 1 环在最前端，离手柄最远。',
    isRing: (ring) => `那是第 ${ring} 环。`,
    isOn: (ring) => `第 ${ring} 环还在上面：框架从它中间穿过。`,
    areOff: (rings) => `看看框架下方的${named(rings)}。`,
    notYet: (ring) => `第 ${ring} 环也能动，只是还没轮到它。`,
    undoes: (ring) => `再动第 ${ring} 环，上一步就白走了。`,
    leadsAway: (ring) => `第 ${ring} 环能动，可方向反了。`,
    tap: (ring) => `请点第 ${ring} 环。`,
    behind: (first) => `框架上最靠前的是第 ${first} 环，后环就是第 ${first + 1} 环。`,
    moveItBack: (ring) => `动第 ${ring} 环方向反了，请在实物上把它动回去。`,
    counted: (turn) =>
      `数${named(turn.counted)}，共 ${turn.counted.length} 个，是${parity(turn)}，所以动${turn.ring === 1 ? '' : '后环，即'}第 ${turn.ring} 环。`,
    praise: (turn, made) =>
      `答对了。刚才数的是${named(turn.counted)}，共 ${turn.counted.length} 个，是${parity(turn)}，该${move(made)}。`,
  },

  recipe,
  card,
};
