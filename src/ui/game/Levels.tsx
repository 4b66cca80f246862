import { ArrowRight, Check, Lightbulb, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { MOST_RINGS, ringNumbers } from '../../core/position';
import { directionOf, isFull } from '../../run/run';
import { FIRST_LEVEL, chooseLevel, newGame, newRandomGame } from '../../store/game/game';
import { resultAt } from '../../store/game/results';
import { selectRings, selectRun } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import { Stops } from '../parts/Stops';

const LEVELS = ringNumbers(MOST_RINGS)
  .filter((rings) => rings >= FIRST_LEVEL)
  .toReversed();

const MARKS = {
  perfect: <Star aria-hidden fill="var(--gold)" />,
  solved: <Check aria-hidden />,
  helped: <Lightbulb aria-hidden />,
};

export function Levels(): ReactNode {
  const { game, directions } = useWords();
  const direction = useSelect((state) => directionOf(selectRun(state)));
  const results = useSelect(useShallow((state) => LEVELS.map((rings) => resultAt(state, rings))));
  const stops = LEVELS.map((rings, at) => {
    const result = results[at] ?? null;
    return {
      number: rings,
      name: game.level(rings, null),
      label: game.level(rings, result),
      isDone: result !== null,
      mark: result && MARKS[result],
      onPress: does(chooseLevel, rings),
    };
  });
  return (
    <Stops
      label={`${game.levels}: ${directions[direction]}`}
      stops={stops}
      at={useSelect(selectRings)}
    />
  );
}

function dealRandom(): void {
  dispatch(newRandomGame, MOST_RINGS, 'off', Math.random());
}

/** After a win: the next level, and from the top the way back, or else a random start. */
export function Onward(): ReactNode {
  const { game, guide } = useWords();
  const run = useSelect(selectRun);
  const { rings } = run.route;
  const putsBack = isFull(run) && directionOf(run) === 'off';
  const onward =
    rings < MOST_RINGS
      ? { name: game.nextLevel, go: does(chooseLevel, rings + 1) }
      : putsBack
        ? { name: guide.again.on, go: does(newGame, rings, 'on') }
        : { name: game.random, go: dealRandom };
  return (
    <Button variant="main" icon={ArrowRight} onClick={onward.go}>
      {onward.name}
    </Button>
  );
}
