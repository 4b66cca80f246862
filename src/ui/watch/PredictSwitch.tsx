import type { ReactNode } from 'react';
import { dispatch } from '../../store/store';
import { setPredicting } from '../../store/watch';
import { useSelect, useWords } from '../hooks';
import { Corner } from '../page/slots';
import { Switch } from '../parts/Switch';

/** It comes with Why, and stays in view for as long as it is on. */
export function PredictSwitch(): ReactNode {
  const { predict, predictDetail } = useWords().tabs;
  const predicting = useSelect((state) => state.predicting);
  const isOffered = useSelect((state) => state.tab === 'why');
  if (!predicting && !isOffered) return null;
  return (
    <Corner at="top">
      <Switch
        compact
        name={predict}
        detail={predictDetail}
        on={predicting}
        onChange={(on) => dispatch(setPredicting, on)}
      />
    </Corner>
  );
}
