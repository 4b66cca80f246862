import type { LearnWords } from '../en/learn';
import { card } from './learn/card';
import { recipe } from './learn/recipe';

export const learn: LearnWords = {
  chapters: {
    onOff: '套上和取下',
    stick: '环为什么卡住',
    turns: '轮流动',
    whose: '轮到谁',
    recipe: '写出解法',
  },

  ringOne: {
    on: '目标是取下所有的环，让框架（也叫剑）脱出来。框架从环里穿过，这个环就是套着的，现在每个环都是这样。',
    off: '第 1 环取下了：它先向上绕过前端，再侧过来从中缝落下。套上就是倒着做一遍。',
    done: '第 1 环随时能取下，也随时能套上。在实物上，每一步都不必用力。',
  },
  stuck: {
    byPost: '一个环要动，得绕过前端，所以框架要先退到它那里。',
    byNeighbour: '环还得从中缝穿过。只有靠前端的那个邻环套着，它才够得着中缝。',
  },
  two: '任何时候，能动的环最多两个。其中一个总是第 1 环。',
  goBackOn: '途中有的环还得套回去。',
  end: '数一次，往后轮流动就行。乱了就重新数。',

  tap: (ring) => `请点第 ${ring} 环`,
  byParity: (ring) => `是${ring === 1 ? '单' : '双'}数，请点第 ${ring} 环`,
  ticked: (rings) => `这里打勾的共 ${rings} 个。`,
  tryRing: (ring) => `试试第 ${ring} 环`,
  firstOn: (ring) => `从前端起，第一个套着的是第 ${ring - 1} 环。`,
  otherStarts: '这次另一个环先动，下一章会讲怎么判断。',
  tapOther: '找出另一个能动的环',
  tapStarter: '该先动哪个环？点它',
  firstsTurn: '轮到第 1 环',
  othersTurn: '轮到另一个能动的环',
  notNow: (ring) => `这次不是第 ${ring} 环`,
  instead: (ring) => `请点第 ${ring} 环。`,
  right: '对了！',
  ownToy: '现在试试你的九连环',

  chaptersName: '目录',
  chapterDone: (chapter) => `${chapter}，已完成`,
  round: (at, rounds) => `第 ${at} / ${rounds} 题`,
  next: '继续',
  skip: '跳过',
  toMatching: '去“卡住了？”对照实物',
  print: '打印口诀卡',

  recipe,
  card,
};
