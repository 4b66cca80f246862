import { callServed } from '../../core/goal';
import { uniformity } from '../../core/position';
import type { Call } from '../../core/solver';
import type { Words } from '../../i18n/en';
import { selectChecks, selectStep } from '../../store/guide/guide';
import { selectHandsFree, selectSpeaking } from '../../store/guide/handsFree';
import { selectMade, selectPlanIndex, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { heard } from '../caption/Announcer';
import { counterText, goalLine, selectLoose, solvedText, type Saying } from '../caption/sayings';

/** The call whose goal the caption names. A big step may hold that goal and more. */
export function selectCallTold(state: State): Call | null {
  const served = callServed(selectRun(state).route.plan, selectPlanIndex(state));
  const step = selectStep(state)?.call;
  return step && step.rings > (served?.rings ?? 0) ? step : served;
}

/** The step, and the goal that it serves. */
export function guideText(state: State, words: Words): Saying {
  const { caption, guide } = words;
  const step = selectStep(state);
  const made = selectMade(state);
  if (!step)
    return [solvedText(state, words), made > 0 ? guide.solvedIn(made) : caption.nothingToDo];
  const { call, first } = step;
  const instruction = call ? guide.step(call.rings, call.direction) : words.move(first);
  if (selectLoose(state)) return [instruction, caption.loose];
  if (made > 0) return [instruction, goalLine(state, words, selectCallTold(state))];
  const { rings, goal } = selectRun(state).route;
  const end = uniformity(rings, goal);
  const seemsWrong = end && end !== (call ?? first).direction;
  return [instruction, words.sentences(seemsWrong ? guide.contrary[end] : '', guide.noForce)];
}

/** With both hands on the toy there is no time for reasons. */
export function handsFreeText(state: State, words: Words): Saying {
  const step = selectStep(state);
  if (selectHandsFree(state) === 'waiting') return [words.guide.checkNow];
  const [instruction, detail] = guideText(state, words);
  const size = step?.call ? words.guide.stepDetail(step.moves.length, step.first) : '';
  return [instruction, selectLoose(state) ? detail : size];
}

export function guideHeard(state: State, words: Words): string {
  const [instruction, reason] = guideText(state, words);
  const step = selectStep(state);
  // Hands-free has a voice of its own, and where it has none this stands in with the step alone.
  if (selectSpeaking(state)) return instruction;
  const size = step?.call && words.guide.stepDetail(step.moves.length, step.first);
  const lines = [selectChecks(state) && words.guide.check, instruction, size, reason];
  return heard(state, words, () => lines, counterText(state, words));
}
