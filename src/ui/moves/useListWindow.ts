import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Rows rendered beyond each edge, so that a quick scroll does not outrun them. */
const SPARE_ROWS = 8;

interface View {
  readonly top: number;
  readonly rows: number;
}

export interface ListWindow {
  readonly ref: RefObject<HTMLDivElement | null>;
  /** The rows to render: from `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;
  /** The person has scrolled the cursor out of sight. */
  readonly strayed: boolean;
  readonly onScroll: () => void;
  readonly showCursor: () => void;
}

function rowHeightOf(list: HTMLElement): number {
  return list.querySelector('[role=option]')?.getBoundingClientRect().height || 1;
}

/**
 * Renders only the rows in sight, and turns the page when the cursor leaves them. It scrolls the
 * list alone, never the page, and during play it leaves the list to a person who has scrolled it.
 */
export function useListWindow(count: number, cursor: number, playing: boolean): ListWindow {
  const ref = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>({ top: 0, rows: 16 });
  const [browsing, setBrowsing] = useState(false);
  const ownScroll = useRef(0);

  const rowHeight = useRef(1);

  function measure(list: HTMLElement): void {
    const height = rowHeight.current;
    const top = Math.ceil(list.scrollTop / height - 0.1);
    const rows = Math.ceil(list.clientHeight / height - 0.9);
    setView((old) => (rows === 0 || (old.top === top && old.rows === rows) ? old : { top, rows }));
  }

  // The cursor's row and the next move's, just below it.
  const inSight = cursor >= view.top && Math.min(cursor + 1, count - 1) < view.top + view.rows;

  function showCursor(): void {
    const list = ref.current;
    setBrowsing(false);
    if (!list || inSight) return;
    const top = cursor < view.top ? cursor - Math.floor(view.rows / 2) : cursor - 1;
    list.scrollTop = top * rowHeight.current;
    ownScroll.current = list.scrollTop;
    measure(list);
  }

  function onScroll(): void {
    const list = ref.current;
    if (!list || list.scrollTop === ownScroll.current) return;
    ownScroll.current = -1;
    setBrowsing(true);
    measure(list);
  }

  const wasPlaying = useRef(playing);
  const follow = useEffectEvent(() => {
    if (!(browsing && playing && wasPlaying.current)) showCursor();
    wasPlaying.current = playing;
  });
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return undefined;
    rowHeight.current = rowHeightOf(list);
    const observer = new ResizeObserver(() => {
      rowHeight.current = rowHeightOf(list);
      measure(list);
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => follow(), [count, cursor, playing, view.rows]);

  return {
    ref,
    first: Math.max(0, Math.min(view.top, count - view.rows) - SPARE_ROWS),
    end: Math.min(count, view.top + view.rows + SPARE_ROWS),
    strayed: browsing && !inSight,
    onScroll,
    showCursor,
  };
}
