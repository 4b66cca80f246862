import type { Move } from '../core/move';
import type { PositionError } from '../core/typedPosition';
import type { LinkError } from '../store/link';
import type { Words } from './en';

const VERB = { on: '上', off: '下' };

const named = (rings: readonly number[]): string => `第 ${rings.join('、')} 环`;
const moves = (n: number): string => `${n} 步`;

function move({ ring, paired, direction }: Move): string {
  return VERB[direction] + (paired ? ' 1、2' : named([ring]));
}

function positionError(error: PositionError): string {
  switch (error.code) {
    case 'empty':
      return '还没有输入。请为每个环写一个 0 或 1，或者列出在柄上的环号。';
    case 'tooLong':
      return `内容超过 ${error.limit} 个字符，太长了。`;
    case 'wrongLength':
      return `输入了 ${error.digits} 位，但现在有 ${error.rings} 个环。${error.digits === 1 ? '全部解下请写“off”。' : '每个环要对应一个 0 或 1。'}`;
    case 'tooManyDigits':
      return `输入了 ${error.digits} 位，但最多只有 9 个环。`;
    case 'badDigit':
      return `第 ${error.place} 位是 ${error.digit}。只能用 1（在柄上）和 0（已解下）。`;
    case 'noSuchRing':
      return `一共只有 ${error.rings} 个环，没有第 ${error.ring} 环。`;
    case 'namedTwice':
      return `第 ${error.ring} 环写了两次。`;
    case 'range':
      return `“${error.text}”可能指两个环，也可能指一段范围。请逐个列出环号。`;
    case 'notAPosition':
      return `看不懂“${error.text}”。请用 0 和 1，或者环号来表示。`;
  }
}

function accepted(error: LinkError): string {
  switch (error.parameter) {
    case 'rings':
      return '1 到 9 的整数。';
    case 'start':
    case 'goal':
      return `on、off 或各环的状态。${positionError(error.cause)}`;
    case 'step':
      return `0 到 ${error.last} 的整数。`;
    case 'count':
      return 'single 或 paired。';
    case 'tab':
      return 'moves、why 或 numbers。';
    case 'lang':
      return 'en、zh-Hans 或 zh-Hant。';
  }
}

export const zhHans: Words = {
  title: '九连环 · 动画解法',
  brand: '九连环',
  close: '关闭',
  moves,
  sentences: (...parts) => parts.join(''),
  position: (on, rings) =>
    on.length === 0 ? '全部已解下' : on.length === rings ? '全部在柄上' : `${named(on)}在柄上`,
  move,
  rowMove: (rings, direction) => `${VERB[direction]} ${rings.join('、')}`,
  directions: { off: '全部解下', on: '全部套上' },
  ends: { off: '全部解下', on: '全部套上' },
  countings: { single: '单环计步', paired: '合并计步' },

  header: { share: '分享', copied: '链接已复制', language: '语言', settings: '设置', help: '帮助' },

  toy: {
    label: (rings, position) => `九连环，共 ${rings} 个环：${position}`,
    buttons: '各环',
    ring: (ring, on, movable) =>
      `第 ${ring} 环，${on ? '在柄上' : '已解下'}${movable === null ? '' : movable ? '，可以动' : '，不能动'}`,
    pair: '1+2 一起动',
    parts: {
      handle: '把手',
      bar: '环柄',
      slot: '中缝',
      tip: '前端',
      ring: '环',
      firstRing: '第 1 环',
      post: '环杆',
      plate: '底板',
    },
  },

  caption: {
    next: (next) => `接下来：${move(next)}`,
    doing: (made) => `正在${move(made)}`,
    undoing: (made) => `后退：${move(made)}`,
    hint: (next) => `提示：${move(next)}`,
    invitation: '点“播放”看解法，也可以自己动手。',
    racing: '快速演示中…',
    racingDetail: '暂停或放慢，就能看清每一步。',
    playing: '正在播放',
    yourMove: '请动手',
    wrongWay: '这几步离目标越来越远了，不妨往回退一退。',
    left: (n) => `还剩 ${n} 步。`,
    solved: { off: '全部解下，环柄脱出来了！', on: '全部套上了！', other: '到达目标！' },
    solvedIn: (n) => `共 ${n} 步。`,
    nothingToDo: '现在已经是目标状态。',
    compared: (made, fewest) =>
      made === fewest ? `用了 ${made} 步，一步不多。` : `用了 ${made} 步，最少只需 ${fewest} 步。`,
    best: (n, time) => `最好成绩：${n} 步，${time}。`,
    newBest: (time) => `用时 ${time}，新纪录！`,
    afterward: '做完以后是这个样子。',
    helped: '用了帮助，不计成绩。',
    unpaired: '第 1、2 环都在柄上或都已解下时，才能一起动。',
    refusal({ ring, mustGoOn, mustComeOff }) {
      const reasons = [
        mustComeOff.length > 0 && '前面的环杆挡着，环柄退不到它那里',
        mustGoOn && `第 ${mustGoOn} 环的环杆不在中缝里`,
      ];
      const remedies = [
        mustGoOn && `套上第 ${mustGoOn} 环`,
        mustComeOff.length > 0 && `解下${named(mustComeOff)}`,
      ];
      return `第 ${ring} 环动不了：${reasons.filter(Boolean).join('；')}。要先${remedies.filter(Boolean).join('，并')}。`;
    },
    stage: ({ name, ring }, direction) =>
      ({
        off: {
          slideBack: `把环柄往回抽，让前端退到第 ${ring} 环。`,
          tip: `提起第 ${ring} 环，绕过前端。`,
          edgewise: `把第 ${ring} 环侧过来，对准中缝。`,
          slot: `让第 ${ring} 环从中缝落下去。`,
          flat: `放开第 ${ring} 环，让它垂在环柄下方。`,
          slideHome: '把环柄推回原位。',
        },
        on: {
          slideHome: '把环柄往回抽。',
          flat: `在中缝下方把第 ${ring} 环侧过来。`,
          slot: `把第 ${ring} 环从中缝穿上来。`,
          edgewise: `在环柄上方把第 ${ring} 环放平。`,
          tip: `把第 ${ring} 环绕过前端，套回环柄。`,
          slideBack: `让环柄穿过第 ${ring} 环，推回原位。`,
        },
      })[direction][name],
  },

  controls: {
    label: '播放控制',
    play: '播放',
    pause: '暂停',
    reset: '重置',
    stepBack: '后退',
    stepForward: '前进',
    goToEnd: '跳到结尾',
    brief: { back: '后退', forward: '前进', end: '结尾' },
    speed: '速度',
    pace: (seconds) =>
      seconds < 0.25 ? `每秒 ${Math.round(1 / seconds)} 步` : `每步 ${seconds} 秒`,
    timeLeft: (time) => `还需 ${time}`,
    move: '进度',
    progress: (made, total) => `已走 ${made} 步，共 ${total} 步`,
    rings: '环数',
    goal: '目标',
    match: '对照实物',
    tryIt: '自己试试',
    hint: '提示',
  },

  match: {
    title: '点击圆环，摆成和实物一样',
    guide: '离把手最远的是第 1 环。环柄从环中穿过，就是在柄上；环垂在环柄下方，就是已解下。',
    field: '各环状态',
    order: (rings) => `从第 ${rings} 环写到第 1 环，1 表示在柄上；或列出在柄上的环号。`,
    reverse: '倒序',
    reverseDetail: '从另一头读这串数字。',
    mirror: '镜像',
    remaining: (n, end) => `距${end}还有 ${n} 步`,
    far: (full) => `比从头解的 ${full} 步还多？这很正常，约三分之一的状态都是这样。`,
    useRings: (rings) => `改为 ${rings} 个环`,
    cancel: '取消',
    apply: '从这里开始',
    error: positionError,
  },

  follow: {
    done: '好了，继续',
    showHow: '看看怎么做',
    slider: '动作进度',
    exit: '退出跟做',
    finish: '完成',
  },

  trying: {
    made: '已走',
    needed: '最少还需',
    time: '用时',
    undo: '撤销',
    random: '随机开局',
    randomBrief: '随机',
    suggestion: '第一次玩？先试试 3 个环',
    how: '点一个环或它的编号，就能动它。',
    concealed: '自己试的时候，后面的步骤会先藏起来。',
  },

  notices: {
    link: (error) =>
      `链接里的“${error.parameter}”不能是“${error.value}”，只能是 ${accepted(error)}`,
    storage: {
      corrupt: '保存的数据有一部分损坏了，能读出的内容都已保留。',
      newer: '保存的数据来自更新的版本，已原样保留；这次的进度不会保存。',
      full: '浏览器的存储空间已满，进度和成绩无法保存。',
      denied: '浏览器不允许存储数据，进度和成绩无法保存。',
    },
    runLimit: '这一局已满 10000 步，已从当前状态开始新的一局。',
    languageMissing: '语言加载失败，请检查网络后刷新。',
    discarded: '上一局已收起。',
    bringBack: '恢复',
    dismiss: '关闭提示',
    crash: '出了点问题，这部分内容无法显示。',
    reload: '重新加载',
    startAfresh: '重新开一局',
  },

  tabs: { label: '本局详情', moves: '步骤', why: '原理', numbers: '数学' },

  list: {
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
    sheetKey: (rings) =>
      `每行是一步，以及走完后的状态：从第 ${rings} 环排到第 1 环（靠前端），● 在柄上，○ 已解下。`,
  },

  settings: {
    paired: '第 1、2 环同上同下算一步',
    pairedDetail: '这样九个环是 256 步，而不是 341 步。',
    mirrorDetail: '让把手朝右。',
    characterKeys: '单键快捷键',
    characterKeysDetail: '1–9、H、−、+ 和 ?',
    theme: '主题',
    themes: { system: '跟随系统', light: '浅色', dark: '深色' },
    bests: '最好成绩',
    noBests: '不靠提示，亲手走完一整局，就会留下成绩。',
    counting: '计步方式',
  },

  help: {
    rule: '第 1 环随时能动。其他的环，只有紧挨着的前一环在柄上、更前面的环都已解下时才能动。',
    lesson: '玩法入门',
    lessonDetail: '五小节，边看边动手。当前进度会为你保留。',
    keys: '快捷键',
    space: '空格',
    playOrPause: '播放或暂停',
    step: '后退、前进',
    ends: '重置、跳到结尾',
    speed: '放慢、加快',
    ring: '动对应的环',
  },

  lesson: {
    previous: '上一节',
    next: '下一节',
    leave: '退出入门',
    finish: '完成',
    wellDone: '解开了！九个环也是同样的解法，只是要多些耐心。',
    noneLeft: '柄上没有环了',
    tryRing: (ring) => `试试第 ${ring} 环`,
    parity: (on, ring) => `柄上有 ${on} 个环：${on % 2 ? '单数' : '双数'}，动第 ${ring} 环`,
    parts: {
      title: '认识部件',
      text: '环柄是一个细长的框，中间的空隙叫中缝。每个环连着一根环杆，又套着前一环的环杆。目标是让环柄脱出来。',
    },
    firstRing: {
      title: '第 1 环随时能动',
      text: '没有东西挡着它。提起来绕过前端，侧过来，再从中缝落下去。套上时把动作倒过来做就行。',
    },
    rule: {
      title: '规则',
      text: '第 4 环要动，第 3 环必须在柄上，第 1、2 环必须已解下，其他环依此类推。因为 1、2 号环杆会挡住环柄，而它套着的 3 号环杆必须立在中缝里。',
    },
    trick: {
      title: '诀窍',
      text: '解下时，数一数柄上有几个环：单数就动第 1 环，双数就动另一个能动的环。从全部解下开始套上时，先动第 1 环，两种走法轮流来。',
    },
    yourTurn: {
      title: '自己来一次',
      text: '自己把三个环解下来。每走一步之前，先数数柄上有几个环。五步就够了。',
    },
  },

  why: {
    chain: '为什么走这一步',
    reachGoal: '到达目标',
    reach: (digits) => `走到 ${digits}`,
    goal(procedure, n, all, order) {
      const which = n === 1 ? '第 1 环' : all ? `全部 ${n} 个环` : `第 1–${n} 环`;
      const lead = order ? { first: '先', then: '再', last: '最后' }[order] : '';
      return lead + (procedure === 'fill' ? '套上' : '解下') + which;
    },
    now: (made) => `现在${move(made)}`,
    purpose: (ring) => `以便动第 ${ring} 环`,
    noCall: '这一步是手动走的，不属于任何一次调用。',
    finished: '已到达目标，所有调用都已返回。',
    tree: '沿时间轴展开的调用树',
    treeLabel: (calls, depth) => `共 ${calls} 次调用，最深 ${depth} 层。正在执行的调用列在下方。`,
    lastMoves: (n) => `最后 ${n} 步`,
    previousCall: '前一次调用',
    nextCall: '后一次调用',
    finishCall: '执行完这次调用',
    code: '互相递归的两个过程',
    put: (ring, direction) => `${VERB[direction]} ${ring}`,
    hanoi:
      '和汉诺塔一样，要先解一个更小的问题腾出路来，大的那个才能动，所以每多一个环，步数大约翻一倍。',
    widen: '加宽显示',
  },

  numbers: {
    gray: '每种状态都是一个数',
    ring: '环',
    grayRow: '格雷码',
    binaryRow: '二进制',
    grayHow: '从左往右读：遇到 1，就把前一个二进制位取反；遇到 0，就照抄。',
    fromAllOff: (n, saySingle) => `${saySingle ? '按单环计步，' : ''}距全部解下 ${n} 步`,
    whenPaired: (n) => `按合并计步是 ${n} 步。`,
    lanes: '整局一览',
    lanesHow: '每个环占一行，在柄上时涂色。点一下就能跳到那一刻。',
    lanesLabel: '本局中的时刻',
    laneMoves: (ring, n) => `第 ${ring} 环动 ${n} 次。`,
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
      `解下九个环要 ${single} 步；第 1、2 环同上同下算一步，就是 ${paired} 步；${farthest} 步则是从只剩第 9 环在柄上的死胡同算起。`,
  },
};
