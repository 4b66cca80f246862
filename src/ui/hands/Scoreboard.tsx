import { Shuffle, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepBack } from '../../store/playback';
import { selectLeft, selectMade } from '../../store/selectors';
import { startAtRandom } from '../../store/setup';
import type { State } from '../../store/state';
import { act } from '../../store/store';
import { clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Hands.module.css';

interface FigureProps {
  readonly name: string;
  readonly select: (state: State) => string | number;
}

function Figure({ name, select }: FigureProps): ReactNode {
  const value = useSelect(select);
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Scoreboard(): ReactNode {
  const { trying } = useWords();
  const atStart = useSelect((state) => state.run.cursor === 0);
  return (
    <div className={styles.scoreboard}>
      <dl>
        <Figure name={trying.made} select={selectMade} />
        <Figure name={trying.needed} select={selectLeft} />
        <Figure name={trying.time} select={(state) => clockTime(state.run.seconds)} />
      </dl>
      <Button look="stacked" icon={Undo2} idle={atStart} onClick={() => act(stepBack)}>
        {trying.undo}
      </Button>
      <Button
        look="stacked"
        icon={Shuffle}
        label={trying.random}
        onClick={() => act(startAtRandom, Math.random())}
      >
        {trying.randomBrief}
      </Button>
    </div>
  );
}
