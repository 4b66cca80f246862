import {
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  type UIEvent,
} from 'react';
import { useVirtualizer } from 'react-window';
import {
  selectList,
  selectMade,
  selectMoveIndex,
  selectPlaying,
  selectRun,
} from '../../store/selectors';
import { selectHurrying, selectMoveMs } from '../../store/speed';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { seek, selectFirstWrong } from '../../store/watch/watch';
import { useSize } from '../../toy/useSize';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { Button } from '../parts/Button';
import { MoveRow } from './MoveRow';
import styles from './Moves.module.css';

const HURRIED_UPDATE_MS = 700;

/** Rows that race by cannot be read, so the list then catches up only now and then. */
function selectCursorRow(state: State): number {
  const made = selectMade(state);
  return selectHurrying(state)
    ? made - (made % Math.ceil(HURRIED_UPDATE_MS / selectMoveMs(state)))
    : made;
}

/** Reports the scroll at once, since the browser's own event would follow a frame with no rows. */
function scrollList(list: HTMLElement, top: number, known: RefObject<number>): void {
  list.scrollTop = top;
  known.current = list.scrollTop;
  list.dispatchEvent(new Event('scroll'));
}

export function MoveList(): ReactNode {
  const words = useAllWords();
  const { moves } = useSelect(selectList);
  const { rings, start } = useSelect((state) => selectRun(state).route);
  const made = useSelect(selectCursorRow);
  const present = useSelect((state) => (selectHurrying(state) ? -1 : selectMoveIndex(state)));
  const playing = useSelect(selectPlaying);
  const hurrying = useSelect(selectHurrying);
  const firstWrong = useSelect(selectFirstWrong);
  const asLog = useSelect((state) => state.settings.logLines);
  const rows = moves.length + 1;

  const [list, setList] = useState<HTMLDivElement | null>(null);
  // The styles set both, by the kind of pointer, the list's width and the size of its text.
  const windowBox = useRef<HTMLDivElement>(null);
  const rowBox = useRef<HTMLDivElement>(null);
  const height = useSize(windowBox)?.height || 512;
  const rowHeight = useSize(rowBox)?.height || 32;
  const { items, visibleRange } = useVirtualizer({
    element: list,
    count: rows,
    itemSize: rowHeight,
    defaultSize: height,
    overscanCount: 8,
  });
  const [browsing, setBrowsing] = useState(false);
  const strayed = browsing && (made < visibleRange.startIndex || made > visibleRange.stopIndex);
  const scrollTop = useRef(0);

  /** Turns the page unless the cursor's row and the next are whole. It scrolls only the list. */
  function showCursor(): void {
    setBrowsing(false);
    const top = scrollTop.current / rowHeight;
    const fitting = height / rowHeight;
    if (!list || (top < made + 0.1 && Math.min(made + 2, rows) < top + fitting + 0.1)) return;
    scrollList(list, (made - (made < top ? Math.floor(fitting / 2) : 1)) * rowHeight, scrollTop);
  }

  function onScroll({ currentTarget }: UIEvent): void {
    if (currentTarget.scrollTop !== scrollTop.current) setBrowsing(true);
    scrollTop.current = currentTarget.scrollTop;
  }

  // During play the list is left to a person who has scrolled it.
  const wasPlaying = useRef(playing);
  const follow = useEffectEvent(() => {
    if (!(browsing && playing && wasPlaying.current)) showCursor();
    wasPlaying.current = playing;
  });
  useLayoutEffect(() => follow(), [list, height, rowHeight, rows, made, playing]);

  function onKeyDown(event: KeyboardEvent): void {
    const row = {
      ArrowUp: made - 1,
      ArrowLeft: made - 1,
      ArrowDown: made + 1,
      ArrowRight: made + 1,
      Home: 0,
      End: moves.length,
    }[event.key];
    if (row === undefined || event.altKey) return;
    event.preventDefault();
    dispatch(seek, row);
  }

  const shown = items.map(({ index }) => index);
  return (
    <div ref={windowBox} className={styles.window}>
      <div ref={rowBox} className={styles.ruler} />
      <div
        ref={setList}
        role="listbox"
        tabIndex={0}
        className={styles.list}
        aria-label={words.list.label}
        aria-activedescendant={!playing && shown.includes(made) ? `row-${made}` : undefined}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div className={styles.rows} style={{ '--rows': rows }}>
          {shown.map((row) => (
            <MoveRow
              key={row}
              words={words}
              row={row}
              rows={rows}
              move={moves[row - 1]}
              rings={rings}
              position={moves[row - 1]?.after ?? start}
              asLog={asLog}
              atCursor={!hurrying && row === made}
              present={row > 0 && row === present + 1}
              firstWrong={row > 0 && row === firstWrong + 1}
            />
          ))}
        </div>
      </div>
      {strayed && (
        <Button outlined className={styles.back} onClick={showCursor}>
          {words.list.backToPresent}
        </Button>
      )}
    </div>
  );
}
