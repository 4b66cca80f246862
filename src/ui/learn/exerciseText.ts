// What a task of Learn says. It follows from the toy's present position, so it cannot go stale.

import { turnAt } from '../../core/method';
import { ALL_OFF, isOn } from '../../core/position';
import { refusalOf } from '../../core/rule';
import type { Words } from '../../i18n/en';
import type { LearnWords } from '../../i18n/en/learn';
import { selectExercise, selectNamesAnswer, selectStuck } from '../../store/learn/learn';
import { selectFinished, selectPosition, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { countText, solvedText } from '../caption/captionText';

/** What there is to know, which stays whatever is pressed. */
export function lessonText(state: State, words: Words, learn: LearnWords): string {
  const { method, caption, sentences } = words;
  const { task } = selectExercise(state);
  const position = selectPosition(state);
  switch (task.name) {
    case 'ringOne':
      return learn.ringOne[isOn(position, 1) ? 'on' : 'off'];
    case 'stuck':
      return learn.stuck[isOn(position, 2) ? 'byPost' : 'byNeighbour'];
    case 'two':
      return sentences(learn.two, method.otherRing);
    case 'other':
      return method.otherRing;
    case 'turns':
      return sentences(method.turns, learn.goBackOn);
    case 'loose':
      return position === ALL_OFF ? caption.loose : method.turns;
    case 'countOff':
      return sentences(method.counting.off, method.parity);
    case 'countOn':
      return sentences(method.counting.on, method.parity);
    default:
      return learn.end;
  }
}

function praiseText(state: State, words: Words, learn: LearnWords): string {
  const { task, start, goal } = selectExercise(state);
  const stuck = selectStuck(state);
  if (stuck) return words.caption.obstacle(stuck);
  if (task.name === 'end') return '';
  if (start !== goal && selectFinished(state)) return solvedText(state, words);
  return task.name === 'ringOne' ? learn.noForce : learn.right;
}

/** What to do next, or else that it has been done. */
export function promptText(state: State, words: Words, learn: LearnWords): string {
  const { task, answer, start, goal } = selectExercise(state);
  if (!answer) return praiseText(state, words, learn);
  if (task.name === 'stuck') return learn.tryRing(answer);
  if (selectNamesAnswer(state)) {
    if (task.name === 'countOn') return learn.ticked(turnAt(start, goal));
    if (task.name === 'countOff') return countText(selectRun(state), words);
    if (task.name === 'turns' && !state.learn.verdict) return learn.otherStarts(answer);
    return answer === 1 ? learn.tap(1) : learn.firstOn(answer);
  }
  if (task.counts) return learn.tapStarter;
  if (task.name === 'other') return learn.tapOther;
  return answer === 1 ? learn.firstsTurn : learn.othersTurn;
}

/** Why the last press was wrong, if it was. */
export function mistakeText(state: State, { caption }: Words, learn: LearnWords): string {
  const { verdict } = state.learn;
  if (verdict?.is !== 'wrong') return '';
  const refusal = refusalOf(selectPosition(state), verdict.ring);
  if (!refusal) return learn.notNow(verdict.ring);
  // A count's words are long enough without the reason.
  return selectExercise(state).task.counts ? learn.isStuck(verdict.ring) : caption.refusal(refusal);
}
