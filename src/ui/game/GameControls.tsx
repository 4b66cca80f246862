import { Dices, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hint } from '../../store/help';
import { reset, stepBack } from '../../store/playback';
import { selectRun, selectSolved } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Game.module.css';
import { Ladder } from './Ladder';
import { NewGameDialog } from './NewGameDialog';
import { Scoreboard } from './Scoreboard';
import { Win } from './Win';

export default function GameControls(): ReactNode {
  const { game, controls } = useWords();
  const solved = useSelect(selectSolved);
  const atStart = useSelect((state) => selectRun(state).cursor === 0);
  const [choosing, setChoosing] = useState(false);
  const newGame = (
    <Button look="stacked" icon={Dices} onClick={() => setChoosing(true)}>
      {game.newGame}
    </Button>
  );
  return (
    <div className={styles.game}>
      {solved ? (
        <Win>{newGame}</Win>
      ) : (
        <>
          <Scoreboard />
          <div className={styles.tools}>
            <Button look="stacked" icon={Undo2} idle={atStart} onClick={() => dispatch(stepBack)}>
              {game.undo}
            </Button>
            <Button look="stacked" icon={Lightbulb} onClick={() => dispatch(hint)}>
              {controls.hint}
            </Button>
            <Button look="stacked" icon={RotateCcw} onClick={() => dispatch(reset)}>
              {controls.reset}
            </Button>
            {newGame}
          </div>
        </>
      )}
      <Ladder />
      {choosing && <NewGameDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}
