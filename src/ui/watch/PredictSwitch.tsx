import type { ReactNode } from 'react';
import { dispatch } from '../../store/store';
import { setPredicting } from '../../store/watch';
import { useSelect, useWords } from '../hooks';
import { Switch } from '../parts/Switch';

export function PredictSwitch(): ReactNode {
  const { why } = useWords();
  const predicting = useSelect((state) => state.predicting);
  return (
    <Switch
      compact
      name={why.predict}
      detail={why.predictDetail}
      on={predicting}
      onChange={(on) => dispatch(setPredicting, on)}
    />
  );
}
