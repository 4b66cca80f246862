import { Copy, Terminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../store/preferences';
import { selectCounting, selectRings } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { CopyMoves } from './CopyMoves';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { PrintButton } from '../print/PrintButton';
import { MoveList } from './MoveList';
import Sheet from '../print/Sheet';
import styles from './Moves.module.css';

export default function MovesPanel(): ReactNode {
  const { list } = useAllWords();
  const paired = useSelect((state) => selectCounting(state) === 'paired');
  const logLines = useSelect((state) => state.settings.logLines);
  const rings = useSelect(selectRings);

  return (
    <div className={styles.panel} data-lines={logLines ? (paired ? 4 : 2) : 1}>
      <div className={styles.columns} aria-hidden>
        <span>{list.move}</span>
        <span>{list.position(rings)}</span>
      </div>
      <MoveList key={`${logLines} ${paired}`} />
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
    </div>
  );
}
