import { firstRingOn, turnAt } from '../../core/method';
import { moveOfRing, movesOfRings } from '../../core/move';
import { ringsOn } from '../../core/position';
import type { Words } from '../../i18n/en';
import type { CourseWords, Saying } from '../../i18n/en/course';
import type { Verdict } from '../../store/courseState';
import type { Standing } from '../../store/courseTasks';

/** Whose turn it is: by the count at a task's first move, and from then on by taking turns. */
function turnText(
  { place, deal, step, task }: Standing,
  { method }: Words,
  { why }: CourseWords,
): string {
  if (place.made === 0 && task.name !== 'turns') return why.counted(turnAt(deal.start, deal.goal));
  const position = movesOfRings(deal.start, deal.steps)[place.made]?.before ?? deal.start;
  return step === 1 ? method.firstsTurn : method.behindsTurn(firstRingOn(position));
}

/** Why an answer was wrong, and what leads to the right one. A hint is the second half alone. */
function correction(
  standing: Standing,
  verdict: Verdict,
  words: Words,
  course: CourseWords,
): Saying {
  const { why } = course;
  const { place, task, deal, step } = standing;
  const wrong = (fault: (ring: number) => string): string =>
    verdict.is === 'wrongRing' ? fault(verdict.ring) : '';
  if (task.name === 'parts') return [wrong(why.isRing), why.isAtTip];
  if (task.name === 'onOff') return ['', wrong(why.isOn) || why.areOff(ringsOn(deal.picks))];
  if (!step) return ['', why.behind(firstRingOn(deal.start))];
  if (task.chapter === 'hands') return [wrong(why.notYet), why.tap(step)];
  // Of the two rings that can move, the wrong one is always the one that has just moved.
  const fault = task.name === 'own' ? why.moveItBack : place.made > 0 ? why.undoes : why.leadsAway;
  return [wrong(fault), turnText(standing, words, course)];
}

/** All that a task says just now. */
export function sayingAt(
  standing: Standing,
  verdict: Verdict | null,
  words: Words,
  course: CourseWords,
): Saying {
  const { asks, wins, why } = course;
  const { place, task, deal, roundWon } = standing;
  const { name } = task;
  if (verdict) return correction(standing, verdict, words, course);
  if (roundWon && (name === 'whose' || name === 'dropped')) {
    const turn = turnAt(deal.start, deal.goal);
    return [why.praise(turn, moveOfRing(deal.start, turn.ring))];
  }
  const [first = [''], later = first] = asks[name] ?? [];
  if (roundWon) return wins[name] ?? first;
  if (name === 'turns' && place.round === 0 && place.made > 0)
    return [first[0], turnText(standing, words, course)];
  return (task.rounds ? place.round : place.made) > 0 ? later : first;
}
