// The places round the toy. A screen fills them, and lays out nothing.

import type { ReactNode } from 'react';
import { classes } from '../format';
import { useIsLaptop, useIsUpright } from '../hooks';
import { BrowserPrint, RunSheet } from '../print/Paper';
import { Notices } from './Notices';
import styles from './Page.module.css';

interface StageProps {
  readonly startCorner?: ReactNode;
  readonly endCorner?: ReactNode;
  /** The screen's own, which comes before any other. */
  readonly notice?: ReactNode;
  readonly caption: ReactNode;
  readonly track?: ReactNode;
  readonly setup?: ReactNode;
  /** The steps on either side of the main place. */
  readonly before?: ReactNode;
  readonly main?: ReactNode;
  readonly after?: ReactNode;
  /** Whether a side may have two steps. Otherwise the main place spreads. */
  readonly twoSteps?: boolean;
  readonly tools?: ReactNode;
  readonly panel?: ReactNode;
  /** What the browser's own Print gives. */
  readonly paper?: ReactNode;
}

export function Stage(props: StageProps): ReactNode {
  const { panel, paper = <RunSheet /> } = props;
  // A small screen's panel takes the place of some of the dock's rows.
  const hasTrack = !useIsUpright() || !panel;
  const hasWholeDock = useIsLaptop() || !panel;
  return (
    <>
      <div className={styles.corners}>
        <div className={styles.corner}>{props.startCorner}</div>
        <div className={styles.notice}>{props.notice || <Notices />}</div>
        <div className={styles.corner}>{props.endCorner}</div>
      </div>
      {props.caption}
      <div className={styles.dock} data-dock>
        {hasTrack && <div className={styles.track}>{props.track}</div>}
        <div className={classes(styles.steps, props.twoSteps && styles.twoSteps)}>
          <div>{props.before}</div>
          <div data-testid="main">{props.main}</div>
          <div>{props.after}</div>
        </div>
        {hasWholeDock && <div className={styles.setup}>{props.setup}</div>}
        {hasWholeDock && <div className={styles.tools}>{props.tools}</div>}
      </div>
      {panel && <div className={styles.panel}>{panel}</div>}
      <BrowserPrint>{paper}</BrowserPrint>
    </>
  );
}
