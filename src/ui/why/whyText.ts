// Why's caption gives everyday words first, and then the calls' names.

import type { RunLine } from '../../core/callTree';
import { reasonOf } from '../../core/reason';
import { callName, type Call } from '../../core/solver';
import {
  selectList,
  selectMade,
  selectMotion,
  selectNext,
  selectPlaying,
  selectRun,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { selectLine } from '../../store/watch/lines';
import { solvedText, type Saying } from '../caption/sayings';
import { watchText } from '../watch/watchText';
import type { AllWords } from '../laterWords';
import { selectStack } from './stack';

/** Why a call is made. An outermost call names no caller. */
function callText(state: State, { why }: AllWords, call: Call, caller?: Call): string {
  if (!caller) return why.outermost(callName(call), call);
  return why.calls(reasonOf(selectRun(state).route.plan, call), callName(caller), callName(call));
}

function lineText(state: State, words: AllWords, line: RunLine): Saying {
  const { why } = words;
  if (line.is === 'return') {
    const { call, caller } = line;
    const isLast = call.end === caller?.end;
    return [why.done(call), why.returns(callName(call), caller && callName(caller), isLast)];
  }
  const call = line.stack.at(-1)?.call;
  const caller = line.stack.at(-2)?.call;
  if (!call) return [solvedText(state, words), line.is === 'goal' ? why.cutShort : ''];
  const move = line.is === 'move' && selectList(state).moves[selectMade(state) - 1];
  if (move) return [words.move(move), why.movesItself(callName(call), call.rings)];
  const place = caller && (call.begin === caller.begin ? 'first' : 'later');
  return [why.task(call, place), callText(state, words, call, caller)];
}

export function whyText(state: State, words: AllWords): Saying {
  const line = selectLine(state);
  const isTold = state.feedback || selectMotion(state)?.kind === 'back';
  if (line && !isTold) return lineText(state, words, line);

  const saying = watchText(state, words);
  const stack = selectStack(state);
  const innermost = stack.at(-1)?.call;
  const next = selectNext(state);
  if (isTold || selectPlaying(state)) return saying;
  if (!innermost) return next ? saying : [saying[0], words.why.returned];
  const isWaiting = next && state.playback.is === 'resting';
  return [
    isWaiting ? words.caption.next(next) : saying[0],
    callText(state, words, innermost, stack.at(-2)?.call),
  ];
}
