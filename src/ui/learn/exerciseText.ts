// What a task of Learn says. It follows from the toy's present position, so it cannot go stale.

import { turnAt } from '../../core/method';
import { ALL_OFF, isOn } from '../../core/position';
import { refusalOf } from '../../core/rule';
import type { Words } from '../../i18n/en';
import type { LearnWords } from '../../i18n/en/learn';
import {
  selectExercise,
  selectNamesAnswer,
  selectStuck,
  selectVerdict,
} from '../../store/learn/learn';
import { selectFinished, selectPosition } from '../../store/selectors';
import type { State } from '../../store/state';
import { solvedText, type Saying } from '../caption/sayings';

/** What there is to know. */
function lessonText(state: State, words: Words, learn: LearnWords): string {
  const { method, caption, sentences } = words;
  const { task, place, answer } = selectExercise(state);
  const position = selectPosition(state);
  switch (task.name) {
    case 'ringOne':
      return learn.ringOne[answer ? (isOn(position, 1) ? 'on' : 'off') : 'done'];
    case 'stuck':
      return learn.stuck[isOn(position, 2) ? 'byPost' : 'byNeighbour'];
    case 'two':
      return place.made === 0 ? learn.two : method.otherRing;
    case 'other':
      return method.otherRing;
    case 'turns':
      return sentences(method.turns, learn.goBackOn);
    case 'loose':
      return position === ALL_OFF ? caption.loose : method.turns;
    case 'countOff':
    case 'countOn': {
      const { start, goal } = selectExercise(state);
      const here = selectNamesAnswer(state) ? learn.ticked(turnAt(start, goal).counted.length) : '';
      return sentences(method.counting[goal === ALL_OFF ? 'off' : 'on'], here, method.parity);
    }
    default:
      return learn.end;
  }
}

/** Why the ring that is named is the one to press. */
function answerText(state: State, learn: LearnWords): string {
  const { task, answer = 1 } = selectExercise(state);
  if (task.counts || task.name === 'stuck' || answer === 1) return '';
  return task.name === 'turns' && !selectVerdict(state) ? learn.otherStarts : learn.firstOn(answer);
}

/** What to do next, or else that it has been done. */
function headingText(state: State, words: Words, learn: LearnWords): string {
  const { task, answer, start, goal } = selectExercise(state);
  if (task.name === 'end') return learn.ownToy;
  if (!answer)
    return start !== goal && selectFinished(state) ? solvedText(state, words) : learn.right;
  if (task.name === 'stuck') return learn.tryRing(answer);
  if (selectNamesAnswer(state)) return learn[task.counts ? 'byParity' : 'tap'](answer);
  if (task.counts) return learn.tapStarter;
  if (task.name === 'other') return learn.tapOther;
  return answer === 1 ? learn.firstsTurn : learn.othersTurn;
}

export function exerciseText(state: State, words: Words, learn: LearnWords): Saying {
  const { caption, sentences } = words;
  const lesson = lessonText(state, words, learn);
  const stuck = selectStuck(state);
  if (stuck) return [caption.stuck(stuck.ring), sentences(caption.obstacle(stuck), lesson)];

  const verdict = selectVerdict(state);
  const { task, answer } = selectExercise(state);
  const reason = selectNamesAnswer(state) ? answerText(state, learn) : '';
  if (verdict?.is !== 'wrong' || !answer)
    return [headingText(state, words, learn), sentences(lesson, reason)];
  const refusal = refusalOf(selectPosition(state), verdict.ring);
  return [
    refusal ? caption.stuck(verdict.ring) : learn.notNow(verdict.ring),
    sentences(
      refusal && !task.counts ? caption.refusal(refusal) : lesson,
      reason,
      learn.instead(answer),
    ),
    'alert',
  ];
}
