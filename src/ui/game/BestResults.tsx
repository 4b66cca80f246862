import { useState, type ReactNode } from 'react';
import { clearResults } from '../../store/game/results';
import { dispatch } from '../../store/store';
import { clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './Game.module.css';

export function BestResults(): ReactNode {
  const words = useWords();
  const { controls: names, game } = words;
  const results = useSelect(({ achievements }) => achievements.results);
  const bests = results.filter(({ help }) => help === 'none');
  const [asked, setAsked] = useState(false);
  return (
    <>
      {bests.length === 0 ? (
        <p className={controls.note}>{game.noBests}</p>
      ) : (
        <table className={styles.bests}>
          <thead>
            <tr>
              {[names.rings, names.goal, game.counting, game.made, game.time].map((name) => (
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
          outlined
          data-lit={asked}
          data-once
          onClick={() => (asked ? dispatch(clearResults) : setAsked(true))}
        >
          {asked ? game.confirmClear : game.clearBests}
        </Button>
      )}
    </>
  );
}
