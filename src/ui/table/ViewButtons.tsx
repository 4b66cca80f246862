import { useState, type ReactNode } from 'react';
import { VIEWS } from '../../core/views';
import { useSelect, useWords } from '../hooks';
import { ACTIONS } from '../keys/actions';
import styles from './ToyTable.module.css';

/** They wait behind View, but for Side and Close-up, which show whenever they are the way home. */
export function ViewButtons(): ReactNode {
  const { view: names } = useWords();
  const [open, setOpen] = useState(false);
  const view = useSelect((state) => (state.turnedByHand ? null : state.settings.view));
  const closeUp = useSelect((state) => state.settings.closeUp);
  return (
    <div role="group" aria-label={names.label} className={styles.views} data-open={open}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>{names.label}</span>
      </button>
      {([...VIEWS, 'closeUp'] as const).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === 'closeUp' ? closeUp : name === view}
          data-stays={name === 'closeUp' ? closeUp : name === 'side' && view !== 'side'}
          onClick={() => ACTIONS[name].act()}
        >
          <span>{names[name]}</span>
        </button>
      ))}
    </div>
  );
}
