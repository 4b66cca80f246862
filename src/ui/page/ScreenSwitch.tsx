import type { ReactNode } from 'react';
import { MODES, type Mode } from '../../run/kept';
import { openGame, openMatch, openWatch } from '../../store/screens';
import { selectMode } from '../../store/selectors';
import { dispatch, type Transition } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import styles from './Header.module.css';

const OPENERS: Record<Mode, Transition> = { watch: openWatch, try: openGame, guide: openMatch };

export function ScreenSwitch(): ReactNode {
  const { screens } = useWords();
  const mode = useSelect((state) => (state.screen.is === 'lesson' ? null : selectMode(state)));
  return (
    <div role="group" aria-label={screens.label} className={styles.switch}>
      {MODES.map((screen) => (
        <button
          key={screen}
          type="button"
          aria-pressed={screen === mode}
          onClick={() => dispatch(OPENERS[screen])}
        >
          {screens[screen]}
        </button>
      ))}
    </div>
  );
}
