import type { Words } from './en';
import { accepted, positionError } from './zhHans/errors';
import { method } from './zhHans/method';
import { DEED, VERB, move, moves, named } from './zhHans/phrases';
import { show } from './zhHans/show';
import { story } from './zhHans/story';

export const zhHans: Words = {
  title: '九连环 · 动画解法',
  brand: '九连环',
  close: '关闭',
  moves,
  sentences: (...parts) => parts.join(''),
  position: (on, rings) =>
    on.length === 0 ? '全部已取下' : on.length === rings ? '全部在框架上' : `${named(on)}在框架上`,
  move,
  rowMove: (rings, direction) => `${VERB[direction]} ${rings.join('、')}`,
  directions: { off: '全部取下', on: '全部套上' },
  ends: { off: '全部取下', on: '全部套上' },
  countings: { single: '一环算一步', paired: '1、2 环合算' },

  header: {
    more: '更多',
    share: '分享',
    copied: '链接已复制',
    language: '语言',
    settings: '设置',
    help: '帮助',
  },

  screens: {
    label: '页面',
    watch: '看解法',
    game: '自己试试',
    match: '卡住了？对照实物',
    learn: '入门教程',
  },
  briefScreens: { watch: '看解法', game: '试试', match: '卡住了？', learn: '教程' },

  view: { label: '视角', side: '侧面', above: '俯视', tip: '前端', closeUp: '特写' },

  toy: {
    label: (rings, position) => `九连环，共 ${rings} 个环：${position}`,
    description:
      '框架是带手柄的细长钢框。每个环挂在一根穿过底板的环杆上，并套着靠前端那一侧的环杆。第 1 环在框架前端。框架从环中穿过，这个环就在框架上。',
    buttons: '各环',
    ring: (ring, on, movable) =>
      `第 ${ring} 环，${on ? '在框架上' : '已取下'}${movable === null ? '' : movable ? '，可以动' : '，不能动'}`,
    pair: '1+2 一起动',
    glance: { goal: '目标', afterwards: '做完后' },
    explain: (call) => `${call}：看原理`,
    parts: {
      handle: '手柄',
      bar: '框架',
      slot: '中缝',
      tip: '前端',
      post: '环杆',
    },
  },

  caption: {
    reviewed: (n, firstWrong) =>
      `你这一局共 ${n} 步，${firstWrong ? `第 ${firstWrong} 步第一次走错` : '一步没错'}。点“播放”重看。`,

    opening: (rings, n) => `${rings} 个环，一副框架，${n} 步`,
    what: '中国古老的智力玩具：把钢框架从环里解出来。',
    inAMinute: '不到一分钟就能看完。',
    loose: '框架已经脱开。两头的环里，环里没有别的环杆的是第 1 环，把框架前端放在它上方。',
    sum: (parts, n) => `${parts.join(' + ')} = ${n} 步`,
    lane: (ring) => `第 ${ring} 环`,
    fastForward: '快进',
    tryThree: '自己试试三个环',
    firstWrong: '你这一局里，这是第一次走错。',
    wasted: '你这一局里，这一步是弯路。',

    goal: (end, n) =>
      `${end === 'off' ? '取下所有的环' : end === 'on' ? '套上所有的环' : '走到目标'}：共 ${n} 步`,

    next: (next) => `接下来：${move(next)}`,
    doing: (made) => `正在${move(made)}`,
    undoing: (made) => `后退：${move(made)}`,
    hint: (next) => `提示：${move(next)}`,

    splitPair: '这里第 1、2 环是分开动的，所以算两步。',
    playing: '正在播放',

    wrongWay: '这几步离目标越来越远了，不妨往回退一退。',
    solved: { off: '全部取下，框架脱出来了！', on: '全部套上了！', other: '到达目标！' },

    nothingToDo: '现在已经是目标状态。',
    compared: (made, fewest) =>
      made === fewest ? `用了 ${made} 步，一步不多。` : `用了 ${made} 步，最少只需 ${fewest} 步。`,

    stuck: (ring) => `第 ${ring} 环卡住了`,
    notTogether: '现在不能一起动',
    unpaired: '第 1、2 环都在框架上或都已取下时，才能一起动。',
    refusal({ ring, mustGoOn, mustComeOff }) {
      const remedies = [
        mustGoOn && `套上第 ${mustGoOn} 环`,
        mustComeOff.length > 0 && `取下${named(mustComeOff)}`,
      ];
      return `第 ${ring} 环动不了，要先${remedies.filter(Boolean).join('，并')}。`;
    },
    showWhy: '看看为什么',
    obstacle: ({ ring, mustGoOn, mustComeOff }) =>
      mustComeOff.length > 0
        ? `第 ${mustComeOff.at(-1)} 环的环杆立在中缝里，前端退不到第 ${ring} 环。`
        : `第 ${ring} 环圈住第 ${mustGoOn} 环的环杆，而那根环杆不在中缝里。`,
  },

  story,
  show,
  method,

  controls: {
    play: '播放',
    pause: '暂停',
    reset: '重置',
    stepBack: '后退',
    stepForward: '前进',
    goToEnd: '看结果',
    brief: { back: '后退', forward: '前进', end: '看结果' },
    speed: '速度',
    perMove: (seconds) =>
      seconds < 0.25 ? `每秒 ${Math.round(1 / seconds)} 步` : `每步 ${seconds} 秒`,
    inAll: (time) => `全程 ${time}`,
    auto: '自动',
    autoDetail: '小环快进，大环放慢',
    move: '进度',
    counter: (made, total) => `已走 ${made} 步，共 ${total} 步`,
    rings: '环数',
    goal: '目标',
    hint: '提示',
  },

  match: {
    title: '点击圆环，摆成和实物一样',
    whatIsOn: '框架从环里穿过，这个环就是套着的。',
    field: '各环状态',
    orType: '或输入：9 7 4',
    typeIt: '输入哪些环套着',
    unread: '读不懂这个状态',
    from: { on: '从全套着起', off: '从全取下起' },
    order: (rings) => `列出套着的环号；或从第 ${rings} 环写到第 1 环，套着写 1，取下写 0。`,
    readAs: (position) => `读作：${position}。`,
    reverse: '倒序',
    reverseDetail: '从另一头读这串数字。',
    carriesOn: (made) => `这正是上次走到的位置，已走 ${made} 步。`,
    offBy: (n, ahead) => `比预计的位置${ahead ? '超前' : '落后'} ${n} 步。`,
    useRings: (rings) => `改为 ${rings} 个环`,
    cancel: '取消',
    apply: '从这里开始',
    error: positionError,
  },

  guide: {
    yes: '是',
    noForce: '千万别硬拉。',
    contrary: {
      off: '没错，是套上：从这里出发，要先套上才能全部取下。',
      on: '没错，是取下：从这里出发，要先取下才能全部套上。',
    },
    solvedIn: (n) => `共 ${n} 步。`,
    learn: '学会自己解',

    smaller: '步子小些',
    bigger: '步子大些',
    brief: { smaller: '小些', bigger: '大些' },
    stride: (rings) => (rings === 1 ? '一次一步' : `最多 ${rings} 个环`),
    step: (rings, direction) => `${DEED[direction]}第 1–${rings} 环`,
    stepDetail: (n, first) => `共 ${n} 步，先${move(first)}`,
    spokenStep: (rings, direction, first) =>
      `${DEED[direction]}第 1 到第 ${rings} 环。先${move(first)}。`,
    no: '不是',
    again: { on: '再全部套回去', off: '再全部取下来' },

    done: '好了，继续',
    after: '然后',
    check: '你手里的是这个样子吗？',
    lost: '对不上了',
    handsFree: '语音引导',
    pace: '节奏',
    checkNow: '对一下手里的实物',
    status: {
      going: '点一下画面就暂停。',
      silent: '这台设备没有中文语音。',
      paused: '已暂停，点一下画面继续。',
      voiceFailed: '语音出错了，点一下画面继续。',
      waiting: '一样的话，点一下画面继续。',
    },
    another: '再对照一次',
  },

  game: {
    shortcuts: '捷径',
    shortcut: (rings, direction) => `${DEED[direction]}第 1–${rings} 环`,
    oneRing: (ring, direction) => `${DEED[direction]}第 ${ring} 环`,
    noShortcut: '第 1、2 环状态相同时，会出现捷径。',
    earnShortcut: '过一关，就能赢得捷径。',
    howWithShortcuts: '点一个环，或者点金色的捷径，一次动好几个环。',
    yourMove: '该你了',
    nextMilestone: (ring) => `接下来要让第 ${ring} 环能动。`,
    advice: (button) => `提示：${button}`,
    rightShortcut: '这条捷径正好在最短的路上。',
    wrongShortcut: '刚才那条捷径走反了。',
    summit: { off: '九连环，被你解开了！', on: '九个环，全被你套回去了！' },
    newBest: '新纪录！',
    withHints: '你用了提示。',
    withShortcuts: '你用了捷径。',
    earned: (rings) => `新捷径：第 1 到 ${rings} 环。`,
    settled: (rings, end) =>
      `${rings.length > 2 ? `第 ${rings[0]} 到 ${rings.at(-1)} 环` : named(rings)}已${end ? DEED[end] : '到位'}，不用再动。`,
    score: (n, time, helped) =>
      `${n} 步${time ? `，耗时 ${time}` : ''}${helped ? '，用了提示或捷径' : ''}`,
    rival: (score) => `朋友向你挑战：对方走了 ${score}。`,
    scores: (own, theirs) => `你：${own}。对方：${theirs}。`,
    countsPairs: '第 1、2 环同上同下算一步。',
    outcomes: { won: '你赢了！', lost: '你输了', drawn: '打成平手', noWinner: '不分胜负' },
    toRecipe: '写出通用解法',

    made: '步数',
    time: '耗时',
    counting: '计步方式',
    figures: { made: '步', left: '步可完成', best: '最好' },
    bests: '最好成绩',
    noBests: '不靠提示、不用捷径走完一整局，就会留下成绩。',
    clearBests: '清除成绩',
    confirmClear: '确定全部清除',
    undo: '撤销',
    newGame: '新一局',
    start: '开始',
    random: '随机开局',
    aids: '每一关都显示辅助',
    aidsDetail: '标出能动的环，并显示最少还需几步。',
    how: '点一下或拖动一个环，就能动它。',
    levels: '环数',
    level: (rings, result) =>
      `${rings} 个环${result ? { perfect: '，完美通关', solved: '，已通关', helped: '，靠提示通关' }[result] : ''}`,
    perfect: '完美！',
    barIsFree: '框架脱出来了。',
    nextLevel: '下一关',
    again: '再玩一次',
    challenge: '挑战朋友',
    review: '回顾',
    yourGame: '你这一局',
    backToGame: '回到你这一局',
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
    languageMissing: '语言加载失败，请检查网络。',
    offer(whose, made) {
      const place = made > 0 ? `第 ${made} 步` : '开头';
      if (whose === 'link') return `链接里的${place}已另外保留。`;
      return `你自己的${{ watch: '进度', game: '那一局', guide: '指引' }[whose]}在${place}。`;
    },
    bringBack: '恢复',
    dismiss: '关闭提示',
    crash: '出了点问题，这部分内容无法显示。进度已保存。',
    reload: '重新加载',
    loading: '加载中…',
    notLoaded: '加载失败，请检查网络。',
    tryAgain: '重试',
  },

  tabs: {
    label: '本局详情',
    moves: '步骤',
    why: '原理',
    numbers: '数学',
    close: '收起面板',
  },

  keys: {
    title: '本页的快捷键',
    space: '空格',
    playOrPause: '播放或暂停',
    slower: '放慢',
    faster: '加快',
    ring: '动对应的环',
    ringDone: '按要动的环号，等于“好了，继续”',
    moveForMe: '替我走一步（算提示）',
    previous: '上一节',
    next: '下一节',
    toStart: '回到开头',
    stray: (key) => `${key} 键在这里没有作用。按 ? 查看本页的快捷键。`,
  },
};
