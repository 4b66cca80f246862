import { useState, type ReactNode } from 'react';
import { clearResults } from '../../store/game/results';
import { dispatch } from '../../store/store';
import { clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './Dialogs.module.css';

export function BestResults(): ReactNode {
  const words = useWords();
  const { controls: names, settings, game } = words;
  const results = useSelect(({ achievements }) => achievements.results);
  const bests = results.filter(({ help }) => help === 'none');
  const [asked, setAsked] = useState(false);
  return (
    <section className={styles.section}>
      <h3>{settings.bests}</h3>
      {bests.length === 0 ? (
        <p className={controls.note}>{settings.noBests}</p>
      ) : (
        <table className={styles.bests}>
          <thead>
            <tr>
              {[names.rings, names.goal, settings.counting, game.made, game.time].map((name) => (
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
      )}
      {results.length > 0 && (
        <Button
          variant={asked ? 'primary' : 'outlined'}
          data-once
          onClick={() => (asked ? dispatch(clearResults) : setAsked(true))}
        >
          {asked ? settings.confirmClear : settings.clearBests}
        </Button>
      )}
    </section>
  );
}
