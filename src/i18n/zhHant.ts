import type { Move } from '../core/move';
import type { Stage } from '../core/stages';
import type { PositionError } from '../core/typedPosition';
import type { LinkError } from '../saved/link';
import type { Words } from './en';

const VERB = { on: '上', off: '下' };
const DEED = { on: '套上', off: '取下' };

const named = (rings: readonly number[]): string => `第 ${rings.join('、')} 環`;
const moves = (n: number): string => `${n} 步`;

function move({ ring, paired, direction }: Move): string {
  return DEED[direction] + named(paired ? [1, 2] : [ring]);
}

function positionError(error: PositionError): string {
  switch (error.code) {
    case 'empty':
      return '還沒有輸入。請為每個環寫一個 0 或 1，或者列出在框架上的環號。';
    case 'tooLong':
      return `內容超過 ${error.limit} 個字元，太長了。`;
    case 'wrongLength':
      return `輸入了 ${error.digits} 位，但現在有 ${error.rings} 個環。${error.digits === 1 ? '全部解下請寫「off」。' : '每個環要對應一個 0 或 1。'}`;
    case 'tooManyDigits':
      return `輸入了 ${error.digits} 位，但最多只有 9 個環。`;
    case 'badDigit':
      return `第 ${error.place} 位是 ${error.digit}。只能用 1（在框架上）和 0（已解下）。`;
    case 'noSuchRing':
      return `一共只有 ${error.rings} 個環，沒有第 ${error.ring} 環。`;
    case 'ringCount':
      return `「${error.rings} 個環」說的是環數，請寫出哪些環在框架上。`;
    case 'namedTwice':
      return `第 ${error.ring} 環寫了兩次。`;
    case 'range':
      return `「${error.text}」可能指兩個環，也可能指一段範圍。請逐個列出環號。`;
    case 'pattern':
      return `「${error.text}」可能是隔著數，也可能指一段範圍。請逐個列出環號。`;
    case 'notAPosition':
      return `看不懂「${error.text}」。請用 0 和 1，或列出還在框架上的環。`;
  }
}

function accepted(error: LinkError): string {
  switch (error.parameter) {
    case 'rings':
      return '1 到 9 的整數。';
    case 'start':
    case 'goal':
      return `on、off 或各環的狀態。${positionError(error.cause)}`;
    case 'step':
      return `0 到 ${error.last} 的整數。`;
    case 'mode':
      return 'watch、try 或 guide。';
    case 'count':
      return 'single 或 paired。';
    case 'tab':
      return 'moves、why 或 numbers。';
    case 'lang':
      return 'en、zh-Hans 或 zh-Hant。';
  }
}

function stage({ name, ring }: Stage, { direction, paired }: Move): string {
  const lower = ring - 1;
  const [mover, below] = [named([ring]), named([lower])];
  const lifted = lower ? named([lower, ring]) : mover;
  const lowerOff = paired ? '，第 1 環仍然提著' : `，${below}套回前端`;
  const lowerOn = paired ? '，和第 1 環併在一起' : `，${below}跟著脫出前端`;
  return {
    off: {
      slideBack: `把框架往回抽，讓前端退到${mover}裡。`,
      tip: `提起${lifted}，繞過前端。`,
      slideUnder: `把框架向前推，從${lifted}下面經過。`,
      edgewise: `把${mover}側立起來，對準中縫。`,
      slot: `讓${mover}從中縫落下${lower ? lowerOff : ''}。`,
      flat: `放平${mover}，讓它垂在框架下方。`,
      slideHome: paired || !lower ? '讓框架回到原位。' : `讓框架穿過${below}，推回原位。`,
    },
    on: {
      slideHome: `把框架前端移到剛過${mover}的位置。`,
      flat: `在中縫下方把${mover}側立起來。`,
      slot: `把${mover}從中縫穿上來${lower ? lowerOn : ''}。`,
      edgewise: `在框架上方把${mover}放平。`,
      slideUnder: `把框架從${lifted}下面往回抽。`,
      tip: `放下${lifted}，套住前端。`,
      slideBack: `讓框架穿過${lifted}，推回原位。`,
    },
  }[direction][name];
}

export const zhHant: Words = {
  title: '九連環 · 動畫解法',
  brand: '九連環',
  close: '關閉',
  moves,
  sentences: (...parts) => parts.join(''),
  clauses: (what, why) => `${what}，${why}`,
  position: (on, rings) =>
    on.length === 0 ? '全部已解下' : on.length === rings ? '全部在框架上' : `${named(on)}在框架上`,
  move,
  rowMove: (rings, direction) => `${VERB[direction]} ${rings.join('、')}`,
  directions: { off: '全部解下', on: '全部套上' },
  ends: { off: '全部解下', on: '全部套上' },
  countings: { single: '單環計步', paired: '合併計步' },

  header: { share: '分享', copied: '連結已複製', language: '語言', settings: '設定', help: '說明' },

  screens: { label: '頁面', watch: '看解法', try: '自己試試', guide: '照實物求解' },

  view: { label: '視角', side: '側面', above: '俯視', tip: '前端', closeUp: '特寫' },

  toy: {
    label: (rings, position) => `九連環，共 ${rings} 個環：${position}`,
    buttons: '各環',
    ring: (ring, on, movable) =>
      `第 ${ring} 環，${on ? '在框架上' : '已解下'}${movable === null ? '' : movable ? '，可以動' : '，不能動'}`,
    pair: '1+2 一起動',
    parts: {
      handle: '握把',
      bar: '框架',
      slot: '中縫',
      tip: '前端',
      ring: '環',
      firstRing: '第 1 環',
      post: '環桿',
      plate: '底板',
    },
  },

  caption: {
    goal: (end, n) =>
      `${end === 'off' ? '解下所有的環' : end === 'on' ? '套上所有的環' : '走到目標'}：共 ${n} 步`,
    hurry: (seconds) => `約 ${seconds} 秒看完全程`,
    next: (next) => `接下來：${move(next)}`,
    doing: (made) => `正在${move(made)}`,
    undoing: (made) => `後退：${move(made)}`,
    hint: (next) => `提示：${move(next)}`,
    predict: '猜猜下一步？',
    call: (procedure, n, back) =>
      `${procedure === 'clean' ? '取下' : back ? '套回' : '套上'}第 ${n === 1 ? 1 : `1–${n}`} 環`,
    serves: (ring) => (ring === null ? '向目標靠近' : `好讓第 ${ring} 環能動`),
    cleared: (procedure, n, ring) =>
      `第 ${n === 1 ? 1 : `1–${n}`} 環已${procedure === 'fill' ? '套上' : '取下'}，第 ${ring} 環能動了`,
    wayClear: (ring) => `更大的環都不用再動，第 ${ring} 環的路也已經讓開。`,
    splitPair: '現在停在第 1、2 環合併的一步中間，所以這一對算兩步。',
    playing: '正在播放',
    yourMove: '該你了',
    wrongWay: '這幾步離目標越來越遠了，不妨往回退一退。',
    solved: { off: '全部解下，框架脫出來了！', on: '全部套上了！', other: '到達目標！' },
    solvedIn: (n) => `共 ${n} 步。`,
    nothingToDo: '現在已經是目標狀態。',
    compared: (made, fewest) =>
      made === fewest ? `用了 ${made} 步，一步不多。` : `用了 ${made} 步，最少只需 ${fewest} 步。`,
    newBest: '新紀錄！',
    helped: '用了提示，不計成績。',
    unpaired: '第 1、2 環都在框架上或都已解下時，才能一起動。',
    refusal({ ring, mustGoOn, mustComeOff }) {
      const remedies = [
        mustGoOn && `套上第 ${mustGoOn} 環`,
        mustComeOff.length > 0 && `取下${named(mustComeOff)}`,
      ];
      return `第 ${ring} 環動不了，要先${remedies.filter(Boolean).join('，並')}。`;
    },
    showWhy: '看看為什麼',
    obstacle: ({ ring, mustGoOn, mustComeOff }) =>
      mustComeOff.length > 0
        ? `第 ${mustComeOff.at(-1)} 環的環桿立在中縫裡，前端退不到第 ${ring} 環。`
        : `第 ${ring} 環套著第 ${mustGoOn} 環的環桿，而那根環桿不在中縫裡。`,
  },

  show: {
    start: '看看怎麼做',
    stage,
    previous: '前一個動作',
    next: '後一個動作',
    watch: '連續播放',
    tint: '淡藍色的部分是中縫，是空的。',
    count: (at, stages) => `動作 ${at} / ${stages}`,
  },

  controls: {
    label: '播放控制',
    play: '播放',
    pause: '暫停',
    reset: '重設',
    stepBack: '後退',
    stepForward: '前進',
    goToEnd: '看結果',
    brief: { back: '後退', forward: '前進', end: '看結果' },
    speed: '速度',
    pace: (seconds) =>
      seconds < 0.25 ? `每秒 ${Math.round(1 / seconds)} 步` : `每步 ${seconds} 秒`,
    timeLeft: (time) => `還需 ${time}`,
    move: '進度',
    progress: (made, total) => `已走 ${made} 步，共 ${total} 步`,
    rings: '環數',
    goal: '目標',
    hint: '提示',
  },

  match: {
    title: '點選圓環，擺成和實物一樣',
    guide: '框架從環中穿過，這個環就在框架上。',
    field: '各環狀態',
    order: (rings) => `從第 ${rings} 環寫到第 1 環，1 表示在上；或列出環號。`,
    readAs: (position) => `讀作：${position}。`,
    reverse: '反轉',
    reverseDetail: '從另一頭讀這串數字。',
    mirror: '鏡像',
    remaining: (n, end) => `距${end}還有 ${n} 步`,
    far: (full) => `比從頭解的 ${full} 步還多？這很正常，約三分之一的狀態都是這樣。`,
    carriesOn: (made) => `已走 ${made} 步，從這裡接著走`,
    offBy: (n, ahead) => `比預計的位置${ahead ? '超前' : '落後'} ${n} 步。`,
    useRings: (rings) => `改為 ${rings} 個環`,
    cancel: '取消',
    apply: '從這裡開始',
    error: positionError,
  },

  guide: {
    done: '好了，繼續',
    after: '然後',
    milestone: ({ ring, direction }, n) => `再走 ${n} 步就${DEED[direction]}第 ${ring} 環`,
    check: '你手裡的是這個樣子嗎？',
    lost: '跟丟了',
    handsFree: '語音帶做',
    pace: '節奏',
    tapToPause: '點一下畫面就暫停。',
    tapToGoOn: '已暫停，點一下畫面繼續。',
    noVoice: '這台裝置沒有中文語音，只顯示步驟。',
    another: '再對照一次',
  },

  game: {
    made: '步數',
    needed: '最少還需',
    time: '費時',
    best: '最佳成績',
    undo: '復原',
    newGame: '新一局',
    start: '開始',
    random: '隨機開局',
    aids: '每一關都顯示輔助',
    aidsDetail: '標出能動的環，並顯示最少還需幾步。',
    suggestion: '第一次玩？先試試 3 個環',
    how: '點一下或拖曳一個環，就能動它。',
    levels: '關卡',
    level: (rings, result) =>
      `${rings} 個環${result === 'perfect' ? '，完美通關' : result ? '，已通關' : ''}`,
    perfect: '完美通關！',
    won: '解開了！',
    nextLevel: '下一關',
    again: '再玩一次',
    challenge: '向朋友挑戰',
    review: '回顧',
  },

  notices: {
    link: (error) =>
      `連結裡的「${error.parameter}」不能是「${error.value}」，只能是 ${accepted(error)}`,
    storage: {
      corrupt: '儲存的資料有一部分損壞了，能讀出的內容都已保留。',
      newer: '儲存的資料來自更新的版本，已原樣保留；這次的進度不會儲存。',
      full: '瀏覽器的儲存空間已滿，進度和成績無法儲存。',
      denied: '瀏覽器不允許儲存資料，進度和成績無法儲存。',
    },
    runLimit: '這一局已滿 10000 步，已從目前狀態開始新的一局。',
    languageMissing: '語言載入失敗，請檢查網路。',
    setAside: (rings, made) => `已保留上一局：${rings} 個環，${made} 步。`,
    bringBack: '還原',
    dismiss: '關閉提示',
    crash: '出了點問題，這部分內容無法顯示。進度已儲存。',
    reload: '重新載入',
    loading: '載入中…',
    notLoaded: '載入失敗，請檢查網路。',
    tryAgain: '重試',
  },

  tabs: { label: '本局詳情', moves: '步驟', why: '原理', numbers: '數學', close: '收起面板' },

  list: {
    label: '全部步驟',
    start: '開始',
    move: '走法',
    position: (rings) => (rings === 1 ? '第 1 環' : `第 ${rings}…1 環`),
    backToPresent: '回到目前這一步',
    logLines: '記錄格式',
    copy: '複製',
    print: '列印',
    copyTitle: '複製步驟',
    format: '格式',
    formats: { log: '記錄', short: '簡寫（下1 上3）' },
    text: '要複製的文字',
    copied: '已複製。',
    copyByHand: '瀏覽器不允許自動複製。文字已選取，請手動複製。',
    sheetStart: (position) => `（${position}）`,
    sheetKey: (rings) =>
      `每行是一步，以及走完後的狀態：從第 ${rings} 環排到第 1 環（靠前端），● 在框架上，○ 已解下。`,
  },

  settings: {
    paired: '第 1、2 環同上同下算一步',
    pairedDetail: '這樣九個環是 256 步，而不是 341 步。',
    mirrorDetail: '握把改在右邊。',
    characterKeys: '單鍵快速鍵',
    characterKeysDetail: '1–9、H、S、A、T、C、−、+ 和 ?',
    theme: '主題',
    themes: { system: '跟隨系統', light: '淺色', dark: '深色' },
    bests: '最佳成績',
    noBests: '在「自己試試」裡不靠提示走完一整局，就會留下成績。',
    clearBests: '清除成績',
    confirmClear: '確定全部清除',
    sound: '聲音和震動',
    soundDetail: '環落下時輕響一聲，動不了時震動一下。',
    earlier: '之前的進度',
    counting: '計步方式',
  },

  help: {
    rule: '第 1 環隨時能動。其他的環，只有緊挨著的前一環在框架上、更前面的環都已解下時才能動。',
    lesson: '玩法入門',
    lessonDetail: '五小節，邊看邊動手。目前進度會為你保留。',
    keys: '快速鍵',
    space: '空白鍵',
    playOrPause: '播放或暫停',
    step: '後退、前進',
    ends: '重設、跳到結尾',
    speed: '放慢、加快',
    ring: '動對應的環',
    turn: '在環以外的地方拖曳可以轉動視角；雙指或 Ctrl 加滾輪可以縮放。',
  },

  lesson: {
    previous: '上一節',
    next: '下一節',
    leave: '退出入門',
    finish: '完成',
    wellDone: '解開了！九個環也是同樣的解法，只是要多些耐心。',
    noneLeft: '框架上沒有環了',
    tryRing: (ring) => `試試第 ${ring} 環`,
    inTheWay: ({ mustComeOff, mustGoOn }) =>
      mustComeOff.length > 0
        ? `這裡第 ${mustComeOff.at(-1)} 環的環桿擋著，框架退不回去。`
        : `這裡要先套上第 ${mustGoOn} 環。`,
    free: (ring) => `現在第 ${ring} 環能動了。`,
    parity: (on, ring) => `框架上有 ${on} 個環：${on % 2 ? '單數' : '雙數'}，動第 ${ring} 環`,
    parts: {
      title: '認識零件',
      text: '框架是一個細長的框，中間的空隙叫中縫。每個環連著一根環桿，又套著前一環的環桿。目標是讓框架脫出來。',
    },
    firstRing: {
      title: '第 1 環隨時能動',
      text: '沒有東西擋著它。提起來繞過前端，側過來，再從中縫落下去。套上時把動作倒過來做就行。',
    },
    rule: {
      title: '規則',
      text: '第 4 環要動，第 3 環必須在框架上，第 1、2 環必須已解下，其他環依此類推。所以解下的環常常還要套回去。',
    },
    trick: {
      title: '訣竅',
      text: '解下時，數一數框架上有幾個環：單數就動第 1 環，雙數就動另一個能動的環。從全部解下開始套上時，先動第 1 環，兩種走法輪流來。',
    },
    yourTurn: {
      title: '自己來一次',
      text: '自己把三個環解下來。每走一步之前，先數數框架上有幾個環。五步就夠了。',
    },
  },

  why: {
    chain: '為什麼走這一步',
    reachGoal: '到達目標',
    reach: (digits) => `走到 ${digits}`,
    goal(procedure, n, all, order) {
      const which = n === 1 ? '第 1 環' : all ? `全部 ${n} 個環` : `第 1–${n} 環`;
      const lead = order ? { first: '先', then: '再', last: '最後' }[order] : '';
      return lead + (procedure === 'fill' ? '套上' : '解下') + which;
    },
    now: (made) => `現在${move(made)}`,
    justMade: (made) => `剛才${move(made)}`,
    purpose: (ring) => `以便動第 ${ring} 環`,
    noCall: '這一步是彎路，不屬於任何一次呼叫。',
    notYet: '還沒有走第一步。',
    finished: '已到達目標，所有呼叫都已返回。',
    tree: '沿時間軸展開的呼叫樹',
    treeLabel: (calls, depth) => `共 ${calls} 次呼叫，最深 ${depth} 層。正在執行的呼叫列在下方。`,
    lastMoves: (n) => `最後 ${n} 步`,
    previousCall: '前一次呼叫',
    nextCall: '後一次呼叫',
    finishCall: '執行完這次呼叫',
    code: '互相遞迴的兩個程序',
    put: (ring, direction) => `${VERB[direction]} ${ring}`,
    hanoi:
      '和河內塔一樣，要先解一個更小的問題騰出路來，大的那個才能動，所以每多一個環，步數大約翻一倍。',
    wholeTree: '顯示整棵樹',
    zoomed: (call) => `已放大到 ${call}`,
    predict: '先猜再看',
    predictDetail: '先藏起下一步，再按一次才顯示。',
    widen: '加寬顯示',
  },

  numbers: {
    gray: '每種狀態都是一個數',
    ring: '環',
    grayRow: '格雷碼',
    binaryRow: '二進位',
    grayHow: '從左往右讀：遇到 1，就把前一個二進位數字反過來；遇到 0，就照抄。',
    fromAllOff: (n, saySingle) => `${saySingle ? '按單環計步，' : ''}距全部解下 ${n} 步`,
    whenPaired: (n) => `按合併計步是 ${n} 步。`,
    lanes: '整局一覽',
    lanesHow: '每個環佔一列，在框架上時塗色。點一下就能跳到那一刻。',
    lanesLabel: '本局中的時刻',
    laneMoves: (ring, n) => `第 ${ring} 環動 ${n} 次。`,
    line: '所有狀態連成一條線',
    you: (n) => `目前：${n}`,
    deadEnd: '死路',
    lineHow: (positions) =>
      `${positions} 種狀態排成一線，所以每次最多只有兩種走法，一邊一種，其中只有一種通向目標。`,
    toward: '通向目標',
    away: '背離目標',
    table: '要走多少步',
    recurrence: 'clean(n) 由 clean(n − 2)、一步、fill(n − 2) 和 clean(n − 1) 組成，所以單環計步時',
    settled: (single, paired, farthest) =>
      `解下九個環要 ${single} 步；第 1、2 環同上同下算一步，就是 ${paired} 步；${farthest} 步則是從只剩第 9 環在框架上的死路算起。`,
  },
};
