import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { usesTouch } from '../../browser/device';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { capOf } from '../format';
import { DIGITS } from '../keys/actions';
import { selectActions } from '../page/screens';
import controls from '../parts/controls.module.css';
import styles from './Dialogs.module.css';

/** The keys of the screen that is showing. */
function Keys(): ReactNode {
  const words = useAllWords();
  const actions = useSelect(useShallow(selectActions));
  return (
    <section className={styles.section}>
      <h3>{words.keys.title}</h3>
      <dl className={styles.keys}>
        {actions.map(({ keys, label }, row) => (
          <div key={row}>
            <dt>
              {(keys === DIGITS ? ['1–9'] : keys).map((key) => (
                <kbd key={key}>{capOf(key, words)}</kbd>
              ))}
            </dt>
            <dd>{label(words)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export default function Help(): ReactNode {
  const { help, method, sentences } = useAllWords();
  return (
    <>
      <p>{help.rule}</p>
      <p>{sentences(method.turns, method.otherRing)}</p>
      <p>{sentences(method.counting.off, method.counting.on, method.parity)}</p>
      <p className={controls.note}>{help.history}</p>
      <p className={controls.note}>{help.turn}</p>
      {!usesTouch() && <Keys />}
    </>
  );
}
