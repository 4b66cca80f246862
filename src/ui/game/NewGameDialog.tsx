import { Dices, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { directionOf } from '../../run/run';
import { newGame, newRandomGame } from '../../store/game/game';
import { changeSettings } from '../../store/preferences';
import { selectRun } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { dispatchAndRefocus } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { DirectionChoice, RingsField } from '../parts/Field';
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
      <RingsField value={rings} onSlide={setRings} />
      <DirectionChoice value={direction} onChoose={setDirection} />
      <Switch
        name={game.aids}
        detail={game.aidsDetail}
        on={aids}
        onChange={(on) => dispatch(changeSettings, { aids: on })}
      />
      <div className={controls.row}>
        <Button
          outlined
          icon={Shuffle}
          onClick={() => dispatchAndRefocus(newRandomGame, rings, direction, Math.random())}
        >
          {game.random}
        </Button>
        <Button
          variant="main"
          data-main={undefined}
          onClick={() => dispatchAndRefocus(newGame, rings, direction)}
        >
          {game.start}
        </Button>
      </div>
    </>
  );
}

export function NewGameButton(): ReactNode {
  return (
    <DialogButton icon={Dices} name={useWords().game.newGame}>
      <NewGame />
    </DialogButton>
  );
}
