import { Copy, Printer, Terminal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { selectCounting, selectHoldsBack } from '../../store/selectors';
import { changeSettings } from '../../store/preferences';
import { dispatch } from '../../store/store';
import { CopyMoves } from '../dialogs/CopyMoves';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { Dialog } from '../parts/Dialog';
import { PrintButton } from '../print/Paper';
import Sheet from '../print/Sheet';

import { MoveList } from './MoveList';
import styles from './Moves.module.css';

export default function MovesPanel(): ReactNode {
  const { list } = useWords();
  const holdsBack = useSelect(selectHoldsBack);
  const paired = useSelect((state) => selectCounting(state) === 'paired');
  const logLines = useSelect((state) => state.settings.logLines);
  const rings = useSelect((state) => state.open.watch.route.rings);
  const [copying, setCopying] = useState(false);
  return (
    <div className={styles.panel} data-lines={logLines ? (paired ? 4 : 2) : 1}>
      <div className={styles.columns} aria-hidden>
        <span>{list.move}</span>
        <span>{list.position(rings)}</span>
      </div>
      <MoveList key={`${logLines} ${paired}`} />
      {!holdsBack && (
        <div className={styles.tools}>
          <Button
            icon={Terminal}
            aria-pressed={logLines}
            onClick={() => dispatch(changeSettings, { logLines: !logLines })}
          >
            {list.logLines}
          </Button>
          <Button icon={Copy} onClick={() => setCopying(true)}>
            {list.copy}
          </Button>
          <PrintButton icon={Printer} name={list.print}>
            <Sheet />
          </PrintButton>
        </div>
      )}
      {copying && (
        <Dialog title={list.copyTitle} onClose={() => setCopying(false)}>
          <CopyMoves />
        </Dialog>
      )}
    </div>
  );
}
