import { Dices, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { directionOf } from '../../run/run';
import { newGame, newRandomGame } from '../../store/game/game';
import { changeSettings } from '../../store/preferences';
import { selectRun } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { handOn } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { Switch } from '../parts/Switch';
import controls from '../parts/controls.module.css';

function NewGame(): ReactNode {
  const { game } = useWords();
  const run = useSelect(selectRun);
  const aids = useSelect((state) => state.settings.aids);
  const [rings, setRings] = useState(run.route.rings);
  const [direction, setDirection] = useState(directionOf(run));

  return (
    <>
      <RingsAndGoal {...{ rings, direction }} onRings={setRings} onDirection={setDirection} />
      <Switch
        name={game.aids}
        detail={game.aidsDetail}
        on={aids}
        onChange={(on) => dispatch(changeSettings, { aids: on })}
      />
      <div className={controls.row}>
        <Button
          icon={Shuffle}
          onClick={() => handOn(newRandomGame, rings, direction, Math.random())}
        >
          {game.random}
        </Button>
        <Button variant="primary" onClick={() => handOn(newGame, rings, direction)}>
          {game.start}
        </Button>
      </div>
    </>
  );
}

export function NewGameButton(): ReactNode {
  return (
    <DialogButton variant="stacked" icon={Dices} name={useWords().game.newGame}>
      <NewGame />
    </DialogButton>
  );
}
