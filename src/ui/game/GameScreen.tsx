import { ArrowDown, ArrowUp, Dices, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { isOn } from '../../core/position';
import { hint } from '../../store/help';
import { reset } from '../../store/playback';
import { selectPosition, selectRings, selectRun, selectSolved } from '../../store/selectors';
import { shortcutsIn, takeShortcut, undo } from '../../store/shortcuts';
import { dispatch } from '../../store/store';

import { Announcer } from '../caption/Announcer';
import { Commentary } from '../caption/Commentary';
import { useSelect, useWords } from '../hooks';
import { Controls, Goal } from '../page/slots';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './Game.module.css';
import { gameHeard, gameText } from './gameText';
import { Ladder } from './Ladder';
import { NewGameDialog } from './NewGameDialog';
import { Scoreboard } from './Scoreboard';
import { Win } from './Win';

/** Its row stays while none applies, so that the other controls stay put. */
function Shortcuts(): ReactNode {
  const { game } = useWords();
  const offered = useSelect(useShallow(shortcutsIn));
  const direction = useSelect((state) => (isOn(selectPosition(state), 1) ? 'off' : 'on'));
  const hasAny = useSelect((state) => Math.min(state.progress.earned, selectRings(state) - 1) > 1);
  if (!hasAny) return null;
  return (
    <div role="group" aria-label={game.shortcuts} className={styles.shortcuts}>
      {offered.length === 0 && <p className={controls.note}>{game.noShortcut}</p>}
      {offered.map((rings) => (
        <Button
          key={rings}
          icon={direction === 'on' ? ArrowUp : ArrowDown}
          data-once
          onClick={() => dispatch(takeShortcut, rings)}
        >
          {game.shortcut(rings, direction)}
        </Button>
      ))}
    </div>
  );
}

export default function GameScreen(): ReactNode {
  const { game, controls: names } = useWords();
  const solved = useSelect(selectSolved);
  const atStart = useSelect((state) => selectRun(state).cursor === 0);
  const [choosing, setChoosing] = useState(false);
  const newGame = (
    <Button look="stacked" icon={Dices} onClick={() => setChoosing(true)}>
      {game.newGame}
    </Button>
  );
  return (
    <>
      <Goal />
      <Commentary say={gameText} />
      <Controls>
        <div className={styles.game}>
          {solved ? (
            <Win>{newGame}</Win>
          ) : (
            <>
              <Scoreboard />
              <Shortcuts />
              <div className={controls.tools}>
                <Button look="stacked" icon={Undo2} idle={atStart} onClick={() => dispatch(undo)}>
                  {game.undo}
                </Button>
                <Button look="stacked" icon={Lightbulb} onClick={() => dispatch(hint)}>
                  {names.hint}
                </Button>
                <Button look="stacked" icon={RotateCcw} onClick={() => dispatch(reset)}>
                  {names.reset}
                </Button>
                {newGame}
              </div>
            </>
          )}
          <Ladder />
          {choosing && <NewGameDialog onClose={() => setChoosing(false)} />}
        </div>
      </Controls>
      <Announcer say={gameHeard} />
    </>
  );
}
