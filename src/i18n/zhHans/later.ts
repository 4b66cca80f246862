import type { later as english } from '../en/later';
import { DEED, VERB, span } from './phrases';

export const later: typeof english = {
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
    rings: (n) => (n > 1 ? `第 1–${n} 环` : '第 1 环'),
    movesLeft: (n) => `还剩 ${n} 步`,
    noCall: '这一步是弯路，不属于任何一次调用。',
    detour: '弯路',
    returned: '所有调用都已返回。',
    finish: (call) => `执行完 ${call}`,

    stepBy: '前进方式',
    steps: { move: '逐步', line: '逐行' },
    briefSteps: { move: '逐步', line: '逐行' },
    task: ({ rings, direction }, place) =>
      (place ? { first: '先', later: '再' }[place] : '') + DEED[direction] + span(rings),
    outermost: (name, { rings, direction }) =>
      `${name} 是一次调用：照 ${name.replace(/\d+/, 'n')} 的各行${DEED[direction]}${span(rings)}。`,
    calls: ({ is, n }, caller, called) =>
      `${
        {
          frees: `第 ${n} 环要动，得先取下${span(n - 2)}`,
          smaller: `下一个是第 ${n - 1} 环，而 clean 要从全套着做起`,
          rest: `第 ${n} 环已取下，还剩其余的`,
          needs: `第 ${n} 环要动，得先套上第 ${n - 1} 环`,
          restores: `第 ${n} 环已套上，还剩其余的`,
          known: '途中要先全部套上',
          goal: '目标在这条路上',
        }[is]
      }，所以 ${caller} 调用 ${called}。`,
    movesItself: (name, rings) =>
      rings > 2 ? `路已让开，${name} 动第 ${rings} 环。` : `${name} 足够小，不必再调用。`,
    done: ({ rings, direction }) => `${span(rings)}已${DEED[direction]}`,
    returns: (name, caller, wasLast) =>
      `${name} 做完并返回${caller ? `，${caller} ${wasLast ? '也没有下一行了' : '从等着的那一行接着做'}` : ''}。`,
    cutShort: '已到达目标，还没做完的调用到此为止。',

    code: '两个过程',
    promise: { off: '全套着 → 全取下', on: '全取下 → 全套着' },
    statement: (ring, direction) => `${DEED[direction]}第 ${ring} 环`,
    waits: (calls) => `${calls} 在等`,
    recursion: '递归：两个过程调用自己和对方，环数一次比一次少。九连环下方的每一条是一次调用。',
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
    settled: (single, paired, farthest, pairs) =>
      `取下九个环要 ${single} 步；第 1、2 环同上同下算一步，就是 ${paired} 步。从只剩第 9 环在框架上的死胡同算起，则分别是 ${farthest} 步和 ${pairs} 步。`,
  },

  list: {
    sheetSteps: '方框里写着每种大步由哪些小步组成。“↓1… ×5”表示共五步，先下第 1 环。',

    rowStep: (rings, direction) => `${VERB[direction]} 1–${rings}`,
    noPrinter: '有些应用里无法打印，截图保存就行。',
    printAgain: '再打印一次',

    firstWrong: '第一次走错',

    label: '全部步骤',
    start: '开始',
    move: '走法',
    position: (rings) => (rings === 1 ? '第 1 环' : `第 ${rings}…1 环`),
    backToPresent: '回到当前步',
    logLines: '日志格式',
    copy: '复制',
    print: '打印',
    copyTitle: '复制步骤',
    format: '格式',
    formats: { log: '日志', short: '简写（下1 上3）' },
    text: '要复制的文字',
    copied: '已复制。',
    copyByHand: '浏览器不允许自动复制。文字已选中，请手动复制。',
    sheetStart: (position) => `（${position}）`,
    sheetHere: (made) => `加框处是你现在的位置，已走 ${made} 步。`,
    sheetKey: (rings) =>
      `每行是一步，以及走完后的状态：从第 ${rings} 环排到第 1 环（靠前端），● 在框架上，○ 已取下。`,
  },

  settings: {
    paired: '第 1、2 环同上同下算一步',
    pairedDetail: '这样九个环是 256 步，而不是 341 步。',
    mirrored: '镜像',
    mirroredDetail: '让手柄朝右。',
    characterKeys: '单键快捷键',
    characterKeysDetail: '1–9、H、S、A、T、C、−、+ 和 ?',
    theme: '主题',
    themes: { system: '跟随系统', light: '浅色', dark: '深色' },
    sound: '声音和振动',
    soundDetail: '每个环落下时有自己的音，动不了时振动一下。',
    earlier: '之前的进度',
    kinds: { watch: '看解法', game: '自己试试', guide: '分步指引' },
    goal: (position) => `目标：${position}`,
  },

  help: {
    rule: '第 1 环随时能动。其他的环，只有紧挨着的前一环在框架上、更前面的环都已取下时才能动。',

    history:
      '九连环起源于何时何地，至今没有定论。十六世纪，中国的杨慎和意大利的帕乔利、卡尔达诺都写到过它。',
    turn: '在环以外的地方拖动可以转动视角；双指或 Ctrl 加滚轮可以缩放。',
  },
};
