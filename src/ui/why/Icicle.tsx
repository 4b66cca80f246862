import { memo, type MouseEvent, type ReactNode } from 'react';
import { spansAt, type Span } from '../../core/callTree';
import { classes, percent } from '../format';
import { useWords } from '../hooks';
import { callName } from './callText';
import styles from './Icicle.module.css';

interface Shape {
  readonly moves: number;
  readonly rows: number;
}

function shapeOf(tree: readonly Span[]): Shape {
  return { moves: tree[0]?.end ?? 1, rows: Math.max(0, ...tree.map(({ depth }) => depth)) + 1 };
}

/** One path for many calls, in units of moves and rows, which keeps the chart light. */
function blocks(spans: readonly Span[], { moves }: Shape): string {
  const gap = moves / 500;
  return spans
    .map(({ begin, end, depth }) => {
      const width = Math.max(end - begin - gap, (end - begin) / 2);
      return `M${begin} ${depth}h${width}v.92h${-width}z`;
    })
    .join('');
}

interface LayerProps {
  readonly spans: readonly Span[];
  readonly shape: Shape;
  readonly className: string | undefined;
}

function Layer({ spans, shape, className }: LayerProps): ReactNode {
  const words = useWords();
  const fills = spans.filter(({ call }) => call?.procedure === 'fill');
  const others = spans.filter(({ call }) => call?.procedure !== 'fill');
  const share = ({ begin, end }: Span): number => (end - begin) / shape.moves;
  return (
    <div className={classes(styles.layer, className)}>
      <svg viewBox={`0 0 ${shape.moves} ${shape.rows}`} preserveAspectRatio="none">
        <path className={styles.clean} d={blocks(others, shape)} />
        <path className={styles.fill} d={blocks(fills, shape)} />
      </svg>
      {spans
        .filter((span) => share(span) > 0.028)
        .map((span) => (
          <span
            key={`${span.depth} ${span.begin}`}
            style={{
              left: percent(span.begin, shape.moves),
              width: percent(share(span), 1),
              '--depth': span.depth,
            }}
          >
            {share(span) > 0.17 ? callName(span, words) : span.call?.rings}
          </span>
        ))}
    </div>
  );
}

const WholeTree = memo(function WholeTree({ tree }: Pick<IcicleProps, 'tree'>): ReactNode {
  return <Layer spans={tree} shape={shapeOf(tree)} className={undefined} />;
});

interface IcicleProps {
  readonly tree: readonly Span[];
  readonly running: readonly Span[];
  readonly chosen: Span | undefined;
  /** The present move, in the plan. */
  readonly index: number;
  readonly onChoose: (span: Span | undefined) => void;
}

/** The call tree along the timeline: each call lies under its caller, as wide as its moves. */
export function Icicle({ tree, running, chosen, index, onChoose }: IcicleProps): ReactNode {
  const { why } = useWords();
  const shape = shapeOf(tree);

  function onClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const column = spansAt(tree, Math.floor(((clientX - left) / width) * shape.moves));
    onChoose(column[Math.floor(((clientY - top) / height) * shape.rows)] ?? column.at(-1));
  }

  const calls = tree.filter(({ call }) => call).length;
  return (
    // The chain's buttons and Previous and Next call are the keyboard's way to every call.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <div
      role="img"
      aria-label={`${why.tree}: ${why.treeLabel(calls, shape.rows)}`}
      className={styles.icicle}
      style={{ '--rows': shape.rows }}
      onClick={onClick}
    >
      <WholeTree tree={tree} />
      <Layer spans={running} shape={shape} className={styles.running} />
      {chosen && (
        <i
          className={styles.chosen}
          style={{
            left: percent(chosen.begin, shape.moves),
            width: percent(chosen.end - chosen.begin, shape.moves),
            '--depth': chosen.depth,
          }}
        />
      )}
      {running.length > 0 && (
        <i className={styles.cursor} style={{ left: percent(index + 0.5, shape.moves) }} />
      )}
    </div>
  );
}
