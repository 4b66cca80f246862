import { Rotate3d } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { VIEWS } from '../../core/views';
import { chooseView, toggleCloseUp } from '../../store/preferences';
import { useSelect, useWords } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import styles from './ToyTable.module.css';

/** They open in the row of the corners, and take it over. View is lit while the camera is away. */
export function ViewButtons({ hasCloseUp }: { readonly hasCloseUp?: boolean }): ReactNode {
  const { view: names } = useWords();
  const [open, setOpen] = useState(false);
  const view = useSelect((state) => (state.turnedByHand ? null : state.settings.view));
  const closeUp = useSelect((state) => state.settings.closeUp);
  return (
    <div
      role="group"
      aria-label={names.label}
      className={styles.views}
      data-takes-row={open || undefined}
    >
      <Button
        icon={Rotate3d}
        aria-expanded={open}
        data-lit={!open && (view !== 'side' || (hasCloseUp && closeUp))}
        onClick={() => setOpen(!open)}
      >
        {names.label}
      </Button>
      {open &&
        VIEWS.map((name) => (
          <Button key={name} aria-pressed={name === view} onClick={does(chooseView, name)}>
            {names[name]}
          </Button>
        ))}
      {open && hasCloseUp && (
        <Button aria-pressed={closeUp} onClick={does(toggleCloseUp)}>
          {names.closeUp}
        </Button>
      )}
    </div>
  );
}
