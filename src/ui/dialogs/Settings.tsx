import type { ReactNode } from 'react';
import { THEMES } from '../../saved/settings';
import { changeSettings, chooseCounting, selectChosenCounting } from '../../store/preferences';
import { dispatch } from '../../store/store';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { Choice } from '../parts/Choice';
import { Switch } from '../parts/Switch';
import { EarlierRuns } from './EarlierRuns';
import styles from './Dialogs.module.css';

const SWITCHES = ['mirrored', 'sound', 'characterKeys'] as const;

export default function Settings(): ReactNode {
  const { settings: names } = useAllWords();
  const settings = useSelect((state) => state.settings);
  const counting = useSelect(selectChosenCounting);
  return (
    <>
      <Switch
        name={names.paired}
        detail={names.pairedDetail}
        on={counting === 'paired'}
        onChange={(on) => dispatch(chooseCounting, on ? 'paired' : 'single')}
      />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          name={names[name]}
          detail={names[`${name}Detail`]}
          on={settings[name]}
          onChange={(on) => dispatch(changeSettings, { [name]: on })}
        />
      ))}
      <div className={styles.row}>
        <span aria-hidden>{names.theme}</span>
        <Choice
          label={names.theme}
          options={THEMES}
          names={names.themes}
          value={settings.theme}
          onChoose={(theme) => dispatch(changeSettings, { theme })}
        />
      </div>
      <EarlierRuns />
    </>
  );
}
