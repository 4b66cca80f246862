import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { turnLessonTo } from '../../store/lesson';
import { dispatch } from '../../store/store';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './Dialogs.module.css';

export default function Help({ onDone }: { readonly onDone: () => void }): ReactNode {
  const { help, header, view, controls: names } = useWords();
  const keys: [keys: string[], meaning: string][] = [
    [[help.space], help.playOrPause],
    [['←', '→'], help.step],
    [['PgUp', 'PgDn'], help.step],
    [['Ctrl/⌘ Z'], names.stepBack],
    [['Home', 'End'], help.ends],
    [['−', '+'], help.speed],
    [['1–9'], help.ring],
    [['H'], names.hint],
    [['S', 'A', 'T'], [view.side, view.above, view.tip].join(' · ')],
    [['C'], view.closeUp],
    [['?'], header.help],
  ];

  function startLesson(): void {
    onDone();
    dispatch(turnLessonTo, 0);
  }

  return (
    <>
      <p>{help.rule}</p>
      <div className={styles.invitation}>
        <Button look="primary" icon={GraduationCap} onClick={startLesson}>
          {help.lesson}
        </Button>
        <p className={controls.note}>{help.lessonDetail}</p>
      </div>
      <p className={controls.note}>{help.turn}</p>
      <section className={styles.section}>
        <h3>{help.keys}</h3>
        <dl className={styles.keys}>
          {keys.map(([caps, meaning]) => (
            <div key={caps.join()}>
              <dt>
                {caps.map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
