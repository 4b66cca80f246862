import { fewestMoves } from '../../core/counting';
import { uniformity } from '../../core/position';
import type { Words } from '../../i18n/en';
import { bestIn } from '../../store/bests';
import { isFinished, isFull } from '../../store/run';
import {
  contestOf,
  selectConcealed,
  selectCounting,
  selectLeft,
  selectMade,
  selectMotion,
  selectNext,
  selectRacing,
} from '../../store/selectors';
import type { Motion, State } from '../../store/state';
import { clockTime } from '../format';
import { farNote } from '../setup/farNote';

export function motionText({ move, kind }: Motion, { caption }: Words): string {
  return { forward: caption.doing, back: caption.undoing, preview: caption.next }[kind](move);
}

/** What there is to say of the toy at rest. */
export function restingText(state: State, { caption }: Words): string {
  const next = selectNext(state);
  const { rings, goal } = state.run.route;
  if (!next) return caption.solved[uniformity(rings, goal) ?? 'other'];
  if (state.feedback?.kind === 'hint') return caption.hint(next);
  return selectConcealed(state) ? caption.yourMove : caption.next(next);
}

export function headlineText(state: State, words: Words): string {
  if (selectRacing(state)) return words.caption.racing;
  const motion = selectMotion(state);
  return motion ? motionText(motion, words) : restingText(state, words);
}

/** How a full run stands against the best result. */
function recordText(state: State, { caption }: Words): string {
  const { run, feedback, lesson } = state;
  if (!isFull(run) || lesson) return '';
  if (run.helped) return caption.helped;
  if (feedback?.kind === 'newBest') return caption.newBest(clockTime(run.seconds));
  const best = bestIn(state.bests, contestOf(state));
  return best ? caption.best(best.moves, clockTime(best.seconds)) : '';
}

function resultText(state: State, words: Words): string {
  const { run, mode } = state;
  const made = selectMade(state);
  if (made === 0) return words.caption.nothingToDo;
  if (run.byHand.length === 0 || mode === 'follow') return words.caption.solvedIn(made);
  const { rings, start, goal } = run.route;
  const fewest = fewestMoves(rings, start, goal, selectCounting(state));
  return words.sentences(words.caption.compared(made, fewest), recordText(state, words));
}

/** What a person should hear as well as see: the result, or a word of warning. */
export function newsText(state: State, words: Words): string | null {
  if (state.feedback?.kind === 'wrongWay') return words.caption.wrongWay;
  return isFinished(state.run) ? resultText(state, words) : null;
}

export function detailText(state: State, words: Words): string {
  const { run, mode, lesson, playing } = state;
  if (selectRacing(state)) return words.caption.racingDetail;
  if (isFinished(run) && selectMotion(state)) return '';
  const news = newsText(state, words);
  if (news) return news;
  const untouched = run.cursor === 0 && !playing && !lesson && !selectMotion(state);
  const { rings, start, goal } = run.route;
  const far = untouched && farNote(words, rings, start, goal, selectCounting(state));
  if (far || mode === 'follow')
    return words.sentences(words.caption.left(selectLeft(state)), far || '');
  if (!untouched) return '';
  return mode === 'try' ? words.trying.how : words.caption.invitation;
}

export function refusalText({ feedback }: State, { caption }: Words): string | null {
  if (feedback?.kind === 'unpaired') return caption.unpaired;
  return feedback?.kind === 'refusal' ? caption.refusal(feedback.refusal) : null;
}
