import { ArrowDown, ArrowUp, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { isOn } from '../../core/position';
import { selectLargestShortcut, shortcutsIn, takeShortcut } from '../../store/game/shortcuts';
import { selectPosition, selectSolved } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { Announcer } from '../caption/Announcer';
import { Commentary } from '../caption/Commentary';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Controls, GoalPicture } from '../page/slots';
import { Button } from '../parts/Button';
import { gameHeard, gameText } from './gameText';
import { Ladder } from './Ladder';
import { NewGameButton } from './NewGameDialog';
import { Scoreboard } from './Scoreboard';
import { Win } from './Win';
import controls from '../parts/controls.module.css';
import styles from './Game.module.css';

/** The row stays even when no shortcut applies, so that the other controls do not move. */
function Shortcuts(): ReactNode {
  const { game } = useWords();
  const offered = useSelect(useShallow(shortcutsIn));
  const direction = useSelect((state) => (isOn(selectPosition(state), 1) ? 'off' : 'on'));
  const hasAny = useSelect(selectLargestShortcut) > 1;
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
  const solved = useSelect(selectSolved);
  return (
    <>
      <GoalPicture />
      <Commentary say={gameText} />
      <Controls>
        {solved ? (
          <Win />
        ) : (
          <>
            <Scoreboard />
            <Shortcuts />
            <div className={controls.tools}>
              <ActionButton action="undo" icon={Undo2} />
              <ActionButton action="hint" icon={Lightbulb} />
              <ActionButton action="reset" icon={RotateCcw} />
              <NewGameButton />
            </div>
          </>
        )}
        <Ladder />
      </Controls>
      <Announcer say={gameHeard} />
    </>
  );
}
