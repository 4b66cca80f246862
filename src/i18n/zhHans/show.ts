import type { Move } from '../../core/move';
import type { Rest, Stage } from '../../core/stages';
import type { Words } from '../en';
import { named } from './phrases';

function stage({ name, ring }: Stage, { direction, paired, before }: Move): string {
  const lower = ring - 1;
  const mover = named([ring]);
  const below = named([lower]);
  const lifted = lower ? named([lower, ring]) : mover;
  const lowerOff = paired ? '，第 1 环仍然提着' : `，${below}套回前端`;
  const lowerOn = paired ? '，和第 1 环并在一起' : `，${below}跟着脱出前端`;
  return {
    off: {
      slideBack: `把框架往回抽，让前端退到${mover}里。`,
      tip: `提起${lifted}，绕过前端。`,
      slideUnder: `把框架向前推，从${lifted}下面经过。`,
      edgewise: `把${mover}侧立起来，对准中缝。`,
      slot: `让${mover}从中缝落下${lower ? lowerOff : ''}。`,
      flat: `放平${mover}，让它垂在框架下方。`,
      slideHome: paired || !lower ? '把框架推回原位。' : `让框架穿过${below}，推回原位。`,
    },
    on: {
      slideHome: `${before ? '把框架' : '把脱开的框架平放在环的上方，'}往回抽，让前端停在刚过${paired ? named([1]) : mover}的位置。`,
      flat: `在中缝下方把${mover}侧立起来。`,
      slot: `把${mover}从中缝穿上来${lower ? lowerOn : ''}。`,
      edgewise: `在框架上方把${mover}放平${paired && !lower ? '，提着别放' : ''}。`,
      slideUnder: `把框架从${lifted}下面往回抽。`,
      tip: `放下${lifted}，套住前端。`,
      slideBack: `让框架穿过${lifted}，推回原位。`,
    },
  }[direction][name];
}

function rest({ stage: now, at }: Rest, move: Move): string {
  const { ring, paired, direction } = move;
  if (at === 'start') return stage(now, move);
  if (at === 'end')
    return `${named(paired ? [1, 2] : [ring])}已经${direction === 'off' ? '取下' : '套上'}。`;
  const where = now.name === 'tip' ? '正绕过前端' : '正穿过中缝';
  const rises = (now.name === 'tip') === (direction === 'off');
  return `到一半了：${named([now.ring])}${where}，${rises ? '继续往上提' : '继续往下放'}。`;
}

export const show: Words['show'] = {
  start: '看看怎么做',
  rest,
  inset: { tip: '从前端看', side: '从侧面看' },
  previous: '前一个动作',
  next: '后一个动作',
  watch: '连续播放',
  moveOf: (at, n) => `第 ${at} / ${n} 步`,
  previousMove: '前一个',
  nextMove: '后一步',
  lookClosely: '凑近看',
  confirms: (from, to) => `按“好了，继续”，表示第 ${from} 到 ${to} 步都做完了。`,
  partOf: (step) => `这是“${step}”里的一步。`,
  stage: (at) => `动作 ${at}`,
  stages: '各个动作',
  moves: '这一大步里的各步',
};
