import { useEffect, useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { selectLessonTopic } from '../../store/lesson';
import type { Screen, State } from '../../store/state';
import { Announcer } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { watchFocus } from '../focus';
import { useLanguage, useSelect, useWords } from '../hooks';
import { onDemand } from '../parts/onDemand';
import { RingButtons } from '../table/RingButtons';
import { ToyTable } from '../table/ToyTable';
import { Tabs } from '../watch/Tabs';
import { WatchControls } from '../watch/WatchControls';
import { Header } from './Header';
import { Notices } from './Notices';
import styles from './Page.module.css';

/** Show me how takes the place of its screen's controls for as long as it lasts. */
type Activity = Screen['is'] | 'show';

const EVERYDAY_CONTROLS = {
  try: onDemand(() => import('../game/GameControls')),
  match: onDemand(() => import('../guide/MatchControls')),
  guide: onDemand(() => import('../guide/GuideControls')),
  show: onDemand(() => import('../show/ShowControls')),
};

const CONTROLS: Record<Activity, ComponentType> = {
  ...EVERYDAY_CONTROLS,
  watch: WatchControls,
  lesson: onDemand(() => import('../lesson/LessonCard')),
};

function selectActivity({ screen, playback }: State): Activity {
  return playback.is === 'showing' ? 'show' : screen.is;
}

/** The lesson's other pages have buttons of their own for the rings that they speak of. */
function selectHasRingButtons(state: State): boolean {
  const activity = selectActivity(state);
  if (activity === 'lesson') return selectLessonTopic(state) === 'yourTurn';
  return activity !== 'guide' && activity !== 'show';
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

export function Page(): ReactNode {
  const activity = useSelect(selectActivity);
  const hasRingButtons = useSelect(selectHasRingButtons);
  const hasTab = useSelect((state) => state.tab !== null);
  const wide = useSelect(({ settings, tab }) => settings.widePanel && (tab ?? 'moves') !== 'moves');
  const watching = activity === 'watch';
  const Controls = CONTROLS[activity];
  useDocumentSettings();
  useEffect(() => {
    // Fetched once the first screen is up, so that a connection lost later costs no screen.
    for (const { load } of Object.values(EVERYDAY_CONTROLS)) void load();
    const watchingFocus = new AbortController();
    watchFocus(watchingFocus.signal);
    return () => watchingFocus.abort();
  }, []);

  return (
    <div
      className={styles.page}
      data-activity={activity}
      data-sheet={watching && hasTab}
      data-wide={watching && wide}
    >
      <Header />
      <main className={styles.main}>
        <div className={styles.picture}>
          <Notices />
          <ToyTable />
          {hasRingButtons && <RingButtons />}
          <Caption />
        </div>
        <div className={styles.controls}>
          <Controls />
        </div>
        {watching && <Tabs />}
        <Announcer />
      </main>
    </div>
  );
}
