// How a recipe stands, and what the caption says of it.

import { firstLineAmiss, tryRecipe } from '../../core/recipe';
import type { Words } from '../../i18n/en';
import type { LearnWords } from '../../i18n/en/learn';
import { selectVerdict } from '../../store/learn/learn';
import { bothWork, selectRecipe, selectWritten } from '../../store/learn/recipe';
import type { State } from '../../store/state';
import type { Saying } from '../caption/sayings';

function selectHasRun(state: State): boolean {
  return selectVerdict(state)?.is === 'ran' && state.playback.is !== 'gliding';
}

export function selectHasPassed(state: State): boolean {
  return selectHasRun(state) && !tryRecipe(selectWritten(state), selectRecipe(state)).jam;
}

/** The line that is running, has jammed or is hinted at, from 0. */
export function selectLitLine(state: State): number | undefined {
  const { playback } = state;
  const direction = selectWritten(state);
  const recipe = selectRecipe(state);
  if (selectVerdict(state)?.is === 'hint') return firstLineAmiss(direction, recipe);
  const { lines, jam } = tryRecipe(direction, recipe);
  if (playback.is === 'gliding')
    return lines.flatMap((moves, line) => moves.map(() => line))[playback.at];
  return selectHasRun(state) && jam && jam.is !== 'unfinished' ? lines.length : undefined;
}

export function recipeText(
  state: State,
  { caption }: Words,
  { recipe: words }: LearnWords,
): Saying {
  const direction = selectWritten(state);
  const line = selectLitLine(state);
  if (selectVerdict(state)?.is === 'hint')
    return [words.hintFor((line ?? 0) + 1), words.hints[direction][line ?? 0]];
  if (!selectHasRun(state))
    return [line === undefined ? words.write[direction] : words.running(line + 1), words.how];
  const { jam } = tryRecipe(direction, selectRecipe(state));
  if (!jam)
    return [
      words.works,
      direction === 'on' && bothWork(state.recipes) ? words.bothWork : words.passes[direction],
    ];
  return [
    line === undefined ? words.unfinished : words.jamsAt(line + 1),
    jam.is === 'rule' ? caption.refusal(jam.refusal) : words.jam(jam),
    'alert',
  ];
}
