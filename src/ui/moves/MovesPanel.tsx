import { Copy, Terminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { selectCounting, selectHoldsBack } from '../../store/selectors';
import { changeSettings } from '../../store/preferences';
import { dispatch } from '../../store/store';
import { CopyMoves } from '../dialogs/CopyMoves';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { PrintButton } from '../print/PrintButton';
import Sheet from '../print/Sheet';
import { MoveList } from './MoveList';
import styles from './Moves.module.css';

export default function MovesPanel(): ReactNode {
  const { list } = useWords();
  const holdsBack = useSelect(selectHoldsBack);
  const paired = useSelect((state) => selectCounting(state) === 'paired');
  const logLines = useSelect((state) => state.settings.logLines);
  const rings = useSelect((state) => state.open.watch.route.rings);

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
          <DialogButton icon={Copy} name={list.copy} heading={list.copyTitle}>
            <CopyMoves />
          </DialogButton>
          <PrintButton name={list.print}>
            <Sheet />
          </PrintButton>
        </div>
      )}
    </div>
  );
}
