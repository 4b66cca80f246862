import { useId, type ReactNode } from 'react';
import { THEMES, type Settings } from '../../store/settings';
import { changeSettings } from '../../store/setup';
import { act } from '../../store/store';
import { clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import { Choice } from '../parts/Choice';
import controls from '../parts/controls.module.css';
import { Dialog } from '../parts/Dialog';
import styles from './Dialogs.module.css';

interface SwitchProps {
  readonly name: string;
  readonly detail: string;
  readonly on: boolean;
  readonly change: (on: boolean) => Partial<Settings>;
}

function Switch({ name, detail, on, change }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <label className={controls.check}>
      <span>
        {name}
        <small id={id} className={controls.note} aria-hidden>
          {detail}
        </small>
      </span>
      <input
        type="checkbox"
        checked={on}
        aria-describedby={id}
        onChange={() => act(changeSettings, change(!on))}
      />
    </label>
  );
}

function BestResults(): ReactNode {
  const words = useWords();
  const bests = useSelect((state) => state.bests);
  if (bests.length === 0) return <p className={controls.note}>{words.settings.noBests}</p>;
  const { controls: names, settings, trying } = words;
  return (
    <table className={styles.bests}>
      <thead>
        <tr>
          {[names.rings, names.goal, settings.counting, trying.made, trying.time].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bests
          .toSorted((a, b) => b.rings - a.rings)
          .map(({ rings, direction, counting, moves, seconds }) => (
            <tr key={rings + direction + counting}>
              <td>{rings}</td>
              <td>{words.directions[direction]}</td>
              <td>{words.countings[counting]}</td>
              <td>{moves}</td>
              <td>{clockTime(seconds)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { settings: names, header, match } = useWords();
  const settings = useSelect((state) => state.settings);
  return (
    <Dialog title={header.settings} onClose={onClose}>
      <Switch
        name={names.paired}
        detail={names.pairedDetail}
        on={settings.counting === 'paired'}
        change={(on) => ({ counting: on ? 'paired' : 'single' })}
      />
      <Switch
        name={match.mirror}
        detail={names.mirrorDetail}
        on={settings.mirrored}
        change={(mirrored) => ({ mirrored })}
      />
      <Switch
        name={names.characterKeys}
        detail={names.characterKeysDetail}
        on={settings.characterKeys}
        change={(characterKeys) => ({ characterKeys })}
      />
      <div className={styles.row}>
        <span aria-hidden>{names.theme}</span>
        <Choice
          label={names.theme}
          options={THEMES}
          names={names.themes}
          value={settings.theme}
          onChoose={(theme) => act(changeSettings, { theme })}
        />
      </div>
      <section className={styles.section}>
        <h3>{names.bests}</h3>
        <BestResults />
      </section>
    </Dialog>
  );
}
