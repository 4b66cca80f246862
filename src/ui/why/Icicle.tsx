import { clamp } from 'framer-motion';
import { memo, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { weakMapMemoize } from 'reselect';
import { depthOf, spansAt, type Span } from '../../core/callTree';
import type { Plan } from '../../core/plan';
import { selectPlanIndex } from '../../store/selectors';
import { classes, percent } from '../format';
import { useSelect } from '../hooks';
import { callName, selectCallTree } from './callText';
import { useExplanations } from './explanations';
import styles from './Icicle.module.css';

/** Below this share of the chart's width a block is never labelled. Above it, its room decides. */
const LABELLED_SHARE = 0.02;

/** A call, or with a `ring` a single move, which lies under the call that makes it. */
type Block = Span & { readonly ring?: number };

const movesOf = weakMapMemoize((tree: readonly Span[], { moves }: Plan, known: number): Block[] =>
  moves.slice(0, known).map(({ ring }, begin) => ({
    call: null,
    ring,
    depth: spansAt(tree, begin).length,
    begin,
    end: begin + 1,
  })),
);

/** The part of a span that is in view, from 0 to 1 across the chart. */
function extentOf({ begin, end }: Span, view: Span): [left: number, width: number] {
  const across = (index: number): number =>
    clamp(0, 1, (index - view.begin) / (view.end - view.begin));
  return [across(begin), across(end) - across(begin)];
}

function placeOf(span: Span, view: Span): CSSProperties {
  const [left, width] = extentOf(span, view);
  return { left: percent(left, 1), width: percent(width, 1), '--depth': span.depth };
}

interface LayerProps {
  readonly blocks: readonly Block[];
  readonly view: Span;
  readonly rows: number;
  readonly className?: string;
}

/** One path for all the blocks of a colour, which keeps the chart light. */
const Layer = memo(function Layer({ blocks, view, rows, className }: LayerProps): ReactNode {
  const words = useExplanations();
  const paths = { clean: '', fill: '' };
  for (const block of blocks) {
    const [left, whole] = extentOf(block, view);
    const width = Math.max(whole - 0.002, whole * 0.7) * 1000;
    const path = `M${left * 1000} ${block.depth}h${width}v.92h${-width}z`;
    if (width > 0) paths[block.call?.procedure ?? 'clean'] += path;
  }
  const labelled = blocks.filter((block) => extentOf(block, view)[1] > LABELLED_SHARE);
  return (
    <div className={classes(styles.layer, className)}>
      <svg viewBox={`0 0 1000 ${rows}`} preserveAspectRatio="none">
        <path className={styles.clean} d={paths.clean} />
        <path className={styles.fill} d={paths.fill} />
      </svg>
      {labelled.map((block) => (
        <span key={`${block.depth} ${block.begin}`} style={placeOf(block, view)}>
          {!block.ring && <b>{callName(block, words)}</b>}
          <i>{block.ring ?? block.call?.rings}</i>
        </span>
      ))}
    </div>
  );
});

interface IcicleProps {
  /** The part of the tree that may be shown. */
  readonly shown: readonly Span[];
  /** How many of the moves may be shown. */
  readonly known: number;
  /** The span that fills the chart's width: the root, until a small call is chosen. */
  readonly view: Span;
  readonly running: readonly Span[];
  readonly chosen: Span | undefined;
  readonly onChoose: (span: Span | undefined) => void;
}

/** The call tree along the timeline: each call lies under its caller, as wide as its moves. */
export function Icicle({ shown, known, view, running, chosen, onChoose }: IcicleProps): ReactNode {
  const { why } = useExplanations();
  const [tree, index] = [useSelect(selectCallTree), useSelect(selectPlanIndex)];
  const moves = useSelect(({ open }) => movesOf(tree, open.watch.route.plan, known));
  const [rows, length] = [depthOf(tree) + 1, view.end - view.begin];

  function onClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const move = view.begin + Math.floor(((clientX - left) / width) * length);
    const column = spansAt(shown, move);
    const hit = column[Math.floor(((clientY - top) / height) * rows)];
    onChoose(hit ?? (move < known ? column.at(-1) : undefined));
  }

  return (
    // The chain's buttons and Previous and Next call are the keyboard's way to every call.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <div
      role="img"
      aria-label={`${why.tree}: ${why.treeLabel(tree.filter(({ call }) => call).length, rows - 1)}`}
      translate="no"
      className={styles.icicle}
      style={{ '--rows': rows }}
      onClick={onClick}
    >
      <Layer blocks={shown} view={view} rows={rows} />
      <Layer blocks={moves} view={view} rows={rows} className={styles.moves} />
      <Layer blocks={running} view={view} rows={rows} className={styles.running} />
      {chosen && <i className={styles.chosen} style={placeOf(chosen, view)} />}
      {running.length > 0 && (
        <i className={styles.cursor} style={{ left: percent(index + 0.5 - view.begin, length) }} />
      )}
    </div>
  );
}
