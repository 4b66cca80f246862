import type { Words } from '../../i18n/en';
import { selectChecks, selectStep } from '../../store/guide/guide';
import { selectSpeaking } from '../../store/guide/handsFree';
import { selectMade } from '../../store/selectors';
import type { State } from '../../store/state';
import { heard } from '../caption/Announcer';
import {
  goalLine,
  counterText,
  selectLoose,
  solvedText,
  type Saying,
} from '../caption/captionText';

/** The step, and the goal that it serves. */
export function guideText(state: State, words: Words): Saying {
  const { caption, guide } = words;
  const step = selectStep(state);
  const made = selectMade(state);
  if (!step)
    return [solvedText(state, words), made > 0 ? guide.solvedIn(made) : caption.nothingToDo];
  const { call, first } = step;
  const instruction = call ? guide.step(call.rings, call.direction) : words.move(first);
  return [instruction, selectLoose(state) ? caption.loose : goalLine(state, words)];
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
