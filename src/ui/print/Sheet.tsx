import { useState, type ReactNode } from 'react';
import { ringsMoved, type Move } from '../../core/move';
import { isOn, ringNumbers, toDigits, type Direction, type Position } from '../../core/position';
import { linesOf, type Line } from '../../core/solver';
import { routeOf } from '../../run/route';
import { positionOf } from '../../run/run';
import { allSteps, type GuideStep } from '../../run/steps';
import { selectList, selectMade, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { store } from '../../store/store';
import { arrowed, spoken } from '../format';
import { useSelect } from '../hooks';
import { useAllWords, type AllWords } from '../laterWords';
import styles from './Sheet.module.css';

const LONGEST_COLUMN = 64;
const SHORTEST_COLUMN = 16;
/** From this ring up, a move is a landmark. */
const BIG_RING = 5;

type Row = Omit<GuideStep, 'end'>;

function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}

/** Pages of columns, made here because Safari does not print CSS columns. */
function pagesOf<Item>(items: readonly Item[], columns: number): Item[][][] {
  return inGroupsOf(columns * LONGEST_COLUMN, items).map((page) =>
    inGroupsOf(Math.max(Math.ceil(page.length / columns), SHORTEST_COLUMN), page),
  );
}

function singly(move: Move): Row {
  return { call: null, moves: [move], first: move, after: move.after };
}

interface SheetProps {
  readonly stride?: number;
  /** A game's sheet gives away no move that is still to come. */
  readonly onlyMade?: boolean;
}

/** The moves, or the steps of a stride with a break where the person is. */
function rowsOf(state: State, { stride = 1, onlyMade }: SheetProps): Row[] {
  const run = selectRun(state);
  const { moves } = selectList(state);
  if (stride === 1) return moves.slice(0, onlyMade ? selectMade(state) : Infinity).map(singly);
  const { rings, start, goal } = run.route;
  const steps = (from: Position, to: Position): Row[] =>
    allSteps(routeOf(rings, from, to), stride, run.counting);
  return [...steps(start, positionOf(run)), ...steps(positionOf(run), goal)];
}

/** Dots in threes, counted from ring 1, are easier than digits to check against a real toy. */
function Dots(props: { readonly rings: number; readonly position: Position }): ReactNode {
  const { rings, position } = props;
  return (
    <span className={styles.dots} role="img" aria-label={toDigits(rings, position)}>
      {ringNumbers(rings).map((ring) => (
        <i key={ring} data-on={isOn(position, ring)} />
      ))}
    </span>
  );
}

function lineText({ isCall, rings, direction }: Line, { list, rowMove }: AllWords): string {
  return isCall && rings > 1 ? list.rowStep(rings, direction) : rowMove([rings], direction);
}

/** What each kind of step means, in smaller steps, down to single moves. */
function Meanings({ largest }: { readonly largest: number }): ReactNode {
  const words = useAllWords();
  const sizes = ringNumbers(largest).toReversed().slice(1);
  const meaning = (rings: number, direction: Direction): ReactNode => (
    <div key={rings + direction}>
      <dt>{words.list.rowStep(rings, direction)}</dt>
      <dd>
        {linesOf(rings, direction)
          .map((line) => lineText(line, words))
          .join(' · ')}
      </dd>
    </div>
  );
  return (
    <dl className={styles.meanings}>
      {sizes.flatMap((rings) => [meaning(rings, 'off'), meaning(rings, 'on')])}
    </dl>
  );
}

export default function Sheet(props: SheetProps): ReactNode {
  const words = useAllWords();
  const { list } = words;
  const { rings, start, goal } = useSelect(selectRun).route;
  const [rows] = useState(() => rowsOf(store.getState(), props));
  const largest = Math.max(0, ...rows.map(({ call }) => call?.rings ?? 0));
  // A row is known by the moves made after it, as on the guide's counter.
  const numbered: (Row & { readonly line: number; readonly made: number })[] = [];
  for (const row of rows) {
    const made = (numbered.at(-1)?.made ?? 0) + row.moves.length;
    numbered.push({ ...row, line: numbered.length + 1, made });
  }
  const roomy = largest > 0 && rows.length <= LONGEST_COLUMN;
  const here = useSelect(selectMade);
  return (
    <article className={styles.sheet} data-steps={largest > 0} data-roomy={roomy}>
      <h3>{words.title}</h3>
      <p>
        {list.start} <Dots rings={rings} position={start} />{' '}
        {list.sheetStart(spoken(words, rings, start))} → {words.controls.goal}{' '}
        <Dots rings={rings} position={goal} /> · {words.moves(numbered.at(-1)?.made ?? 0)}
      </p>
      <p>
        {words.sentences(
          list.sheetKey(rings),
          here > 0 ? list.sheetHere(here) : '',
          largest > 0 ? list.sheetSteps : '',
        )}
      </p>
      {largest > 0 && <Meanings largest={largest} />}
      {pagesOf(numbered, largest > 0 ? 2 : 4).map((columns, page) => (
        <section key={page}>
          {columns.map((column, index) => (
            <ol key={index}>
              {column.map(({ call, moves, first, after, line, made }) => (
                <li
                  key={line}
                  value={line}
                  aria-current={made === here ? 'step' : undefined}
                  data-landmark={!call && first.ring >= BIG_RING}
                >
                  <small>{made}</small>
                  <span>
                    {call
                      ? list.rowStep(call.rings, call.direction)
                      : words.rowMove(ringsMoved(first), first.direction)}
                    {call && <small>{` ${arrowed(first)}… ×${moves.length}`}</small>}
                  </span>
                  <Dots rings={rings} position={after} />
                </li>
              ))}
            </ol>
          ))}
        </section>
      ))}
    </article>
  );
}
