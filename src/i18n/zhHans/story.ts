import type { Goal } from '../../core/goal';
import type { Reason } from '../../core/reason';
import type { Words } from '../en';
import { DEED, span } from './phrases';

function task({ rings, direction, reason: { is } }: Goal): string {
  return (is === 'smaller' || is === 'restores' ? '套回' : DEED[direction]) + span(rings);
}

function reason({ is, n }: Reason): string {
  return {
    frees: `好让第 ${n} 环能动`,
    smaller: `让 1 到 ${n - 1} 环重新全套上`,
    rest: `因为第 ${n} 环已经取下`,
    needs: `因为第 ${n} 环要靠第 ${n - 1} 环才能动`,
    restores: `让 1 到 ${n} 环全套上`,
    known: `让 1 到 ${n + 1} 环全套上`,
    goal: '为了到达目标',
  }[is];
}

export const story: Words['story'] = {
  heading(goal) {
    if (goal.reason.is === 'goal') return task(goal);
    return (goal.isFirst ? '先' : '再') + task(goal);
  },
  because: ({ reason: { is, n } }) =>
    ({
      frees: `第 ${n - 1} 环在框架上、${span(n - 2)}已取下，第 ${n} 环才能动。`,
      smaller: `这样就成了同一道题，只是剩 ${n - 1} 个环。`,
      rest: '还是同一道题，只是更小了。',
      needs: `第 ${n - 1} 环在框架上，第 ${n} 环才能动。`,
      restores: `这样第 1 到 ${n} 环就全套上了。`,
      known: '从这里出发，最短的走法要先全部套上，再全部取下。',
      goal: '',
    })[is],
  underMove({ rings, direction, reason: why }) {
    const aim = `小目标：把${span(rings)}${rings > 1 ? '都' : ''}${DEED[direction]}`;
    return why.is === 'goal' || why.is === 'restores' ? `${aim}。` : `${aim}，${reason(why)}。`;
  },
  bigRing: ({ ring, direction }) => `${DEED[direction]}第 ${ring} 环`,
  wayIsClear: '挡着它的环都已让开。',
  onTheWay: '正走向目标',
};
