import { firstRingOn } from '../../core/method';
import { reasonOf } from '../../core/reason';
import type { Words } from '../../i18n/en';
import { selectChecks, selectStep } from '../../store/guide';
import { selectSpeaking } from '../../store/handsFree';
import { selectMade, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { heard } from '../caption/Announcer';
import {
  countText,
  progressText,
  selectLoose,
  solvedText,
  type Saying,
} from '../caption/captionText';

/** The step and why it comes now: whose turn it is, or the reason for its call. */
export function guideText(state: State, words: Words): Saying {
  const { caption, guide, method } = words;
  const [step, made] = [selectStep(state), selectMade(state)];
  if (!step)
    return [solvedText(state, words), made > 0 ? guide.solvedIn(made) : caption.nothingToDo];
  const { route, cursor } = selectRun(state);
  const { call, first } = step;
  const instruction = call ? guide.step(call.rings, call.direction) : words.move(first);
  const index = cursor - route.detour.length;
  const own = call ?? (first.paired ? route.plan.moves[index]?.call : null);
  if (selectLoose(state)) return [instruction, caption.loose];
  if (own) return [instruction, words.alone(words.reason(reasonOf(route.plan, own)))];
  // One count begins it, and from then on they take turns.
  if (index === 0) return [instruction, countText(state, words)];
  return [
    instruction,
    first.ring === 1 ? method.firstsTurn : method.behindsTurn(firstRingOn(first.before)),
  ];
}

export function guideHeard(state: State, words: Words): string {
  const [[instruction, reason], step] = [guideText(state, words), selectStep(state)];
  // Hands-free has a voice of its own, and where it has none this stands in with the step alone.
  if (selectSpeaking(state)) return instruction;
  const size = step?.call && words.guide.stepDetail(step.moves.length, step.first);
  const lines = [selectChecks(state) && words.guide.check, instruction, size, reason];
  return heard(state, words, () => lines, progressText(state, words));
}
