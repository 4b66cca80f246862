import { Copy, Printer, Terminal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { selectHidesMoves } from '../../store/selectors';
import { changeSettings } from '../../store/setup';
import { act } from '../../store/store';
import { CopyDialog } from '../dialogs/CopyDialog';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { MoveList } from './MoveList';
import styles from './Moves.module.css';

export function MovesPanel(): ReactNode {
  const { list, trying } = useWords();
  const concealed = useSelect(selectHidesMoves);
  const logLines = useSelect((state) => state.settings.logLines);
  const rings = useSelect((state) => state.run.route.rings);
  const [copying, setCopying] = useState(false);
  return (
    <div className={styles.panel}>
      <div className={styles.columns} aria-hidden>
        <span>{list.move}</span>
        <span>{list.position(rings)}</span>
      </div>
      <MoveList />
      <div className={styles.tools}>
        {concealed ? (
          <p className={controls.note}>{trying.concealed}</p>
        ) : (
          <>
            <Button
              icon={Terminal}
              aria-pressed={logLines}
              onClick={() => act(changeSettings, { logLines: !logLines })}
            >
              {list.logLines}
            </Button>
            <Button icon={Copy} onClick={() => setCopying(true)}>
              {list.copy}
            </Button>
            <Button icon={Printer} onClick={() => window.print()}>
              {list.print}
            </Button>
          </>
        )}
      </div>
      {copying && <CopyDialog onClose={() => setCopying(false)} />}
    </div>
  );
}
