import { lazy, Suspense, useLayoutEffect, type ReactNode } from 'react';
import type { Mode, State } from '../../store/state';
import { classes } from '../format';
import { Actions } from '../hands/Actions';
import { FollowAlong } from '../hands/FollowAlong';
import { Scoreboard } from '../hands/Scoreboard';
import { useLanguage, useSelect, useWords } from '../hooks';
import { Announcer } from '../playback/Announcer';
import { Caption } from '../playback/Caption';
import { Scrubber } from '../playback/Scrubber';
import { Speed } from '../playback/Speed';
import { Transport } from '../playback/Transport';
import { MatchPanel } from '../setup/MatchPanel';
import { RunSetup } from '../setup/RunSetup';
import { Stage } from '../stage/Stage';
import { Header } from './Header';
import { Notices } from './Notices';
import styles from './Page.module.css';
import { Tabs } from './Tabs';
import { useArrival } from './useArrival';

const LessonCard = lazy(() => import('../lesson/LessonCard'));

type Activity = Mode | 'match' | 'lesson';

function selectActivity({ draft, lesson, mode }: State): Activity {
  return draft ? 'match' : lesson ? 'lesson' : mode;
}

function useDocumentSettings(): void {
  const language = useLanguage();
  const theme = useSelect((state) => state.settings.theme);
  const { title } = useWords();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = title;
  }, [language, theme, title]);
}

function Controls({ activity }: { readonly activity: Activity }): ReactNode {
  return (
    <div className={styles.controls}>
      <Caption />
      {activity === 'follow' && <FollowAlong />}
      {activity === 'try' && <Scoreboard />}
      {activity === 'lesson' && (
        <Suspense>
          <LessonCard />
        </Suspense>
      )}
      <Transport />
      {activity !== 'lesson' && (
        <>
          <Speed />
          <Scrubber />
          <RunSetup />
          <Actions />
        </>
      )}
    </div>
  );
}

export function Page(): ReactNode {
  const activity = useSelect(selectActivity);
  const wide = useSelect((state) => state.settings.widePanel && state.tab !== 'moves');
  useDocumentSettings();
  useArrival(activity);
  return (
    <div className={classes(styles.page, wide && styles.wide)} data-activity={activity}>
      <Header />
      <main className={styles.main}>
        <div className={styles.table}>
          <Notices />
          <Stage />
          {activity === 'match' ? <MatchPanel /> : <Controls activity={activity} />}
        </div>
        <Tabs />
        <Announcer />
      </main>
    </div>
  );
}
