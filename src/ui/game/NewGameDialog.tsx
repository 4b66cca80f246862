import { Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { directionOf } from '../../run/run';
import { newGame, newRandomGame } from '../../store/game';
import { changeSettings } from '../../store/preferences';
import { selectRun } from '../../store/selectors';
import { dispatch, type Transition } from '../../store/store';
import { focusMainControl } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { Dialog } from '../parts/Dialog';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { Switch } from '../parts/Switch';

export function NewGameDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { game } = useWords();
  const run = useSelect(selectRun);
  const aids = useSelect((state) => state.settings.aids);
  const [rings, setRings] = useState(run.route.rings);
  const [direction, setDirection] = useState(directionOf(run));

  function begin(transition: Transition): void {
    flushSync(onClose);
    dispatch(transition);
    focusMainControl();
  }

  return (
    <Dialog title={game.newGame} onClose={onClose}>
      <RingsAndGoal
        rings={rings}
        direction={direction}
        onRings={setRings}
        onDirection={setDirection}
      />
      <Switch
        name={game.aids}
        detail={game.aidsDetail}
        on={aids}
        onChange={(on) => dispatch(changeSettings, { aids: on })}
      />
      <div className={controls.row}>
        <Button
          icon={Shuffle}
          onClick={() => begin((state) => newRandomGame(state, rings, direction, Math.random()))}
        >
          {game.random}
        </Button>
        <Button look="primary" onClick={() => begin((state) => newGame(state, rings, direction))}>
          {game.start}
        </Button>
      </div>
    </Dialog>
  );
}
