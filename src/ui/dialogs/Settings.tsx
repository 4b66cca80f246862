import type { ReactNode } from 'react';
import { THEMES, type Settings as Chosen } from '../../saved/settings';
import { changeSettings, chooseCounting } from '../../store/preferences';
import { selectOwnCounting } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Choice } from '../parts/Choice';
import { Switch } from '../parts/Switch';
import { BestResults } from './BestResults';
import styles from './Dialogs.module.css';
import { EarlierRuns } from './EarlierRuns';

function change(settings: Partial<Chosen>): void {
  dispatch(changeSettings, settings);
}

export default function Settings({ onDone }: { readonly onDone: () => void }): ReactNode {
  const { settings: names, match } = useWords();
  const settings = useSelect((state) => state.settings);
  const counting = useSelect(selectOwnCounting);
  return (
    <>
      <Switch
        name={names.paired}
        detail={names.pairedDetail}
        on={counting === 'paired'}
        onChange={(on) => dispatch(chooseCounting, on ? 'paired' : 'single')}
      />
      <Switch
        name={match.mirror}
        detail={names.mirrorDetail}
        on={settings.mirrored}
        onChange={(mirrored) => change({ mirrored })}
      />
      <Switch
        name={names.sound}
        detail={names.soundDetail}
        on={settings.sound}
        onChange={(sound) => change({ sound })}
      />
      <Switch
        name={names.characterKeys}
        detail={names.characterKeysDetail}
        on={settings.characterKeys}
        onChange={(characterKeys) => change({ characterKeys })}
      />
      <div className={styles.row}>
        <span aria-hidden>{names.theme}</span>
        <Choice
          label={names.theme}
          options={THEMES}
          names={names.themes}
          value={settings.theme}
          onChoose={(theme) => change({ theme })}
        />
      </div>
      <EarlierRuns onDone={onDone} />
      <BestResults />
    </>
  );
}
