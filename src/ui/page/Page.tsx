import { useEffect, useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { forgetClosedLayers } from '../../browser/address';
import { listenToKeys } from '../../browser/keys';
import { escape, goBack } from '../../store/navigation';
import { SCREENS, type Screen } from '../../store/screens';
import { selectShowsWhy } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { watchFocus } from '../focus';
import { useBack, useLanguage, useSelect, useWords } from '../hooks';
import { takeKey } from '../keys/keys';
import { onDemand } from '../parts/onDemand';
import { BrowserPrint, RunSheet } from '../print/Paper';
import { Explainer, ToyTable } from '../table/ToyTable';
import { MovesPanel } from '../watch/panels';
import { WatchScreen } from '../watch/WatchScreen';
import { Header } from './Header';
import { Notices } from './Notices';
import styles from './Page.module.css';

/** Show me how takes the place of its screen for as long as it lasts. */
type Shown = Screen | 'showing';

const EVERYDAY = {
  game: onDemand(() => import('../game/GameScreen')),
  match: onDemand(() => import('../match/MatchScreen')),
  guide: onDemand(() => import('../guide/GuideScreen')),
  showing: onDemand(() => import('../show/ShowScreen')),
};

/** The component of each screen, which renders its caption and its controls. */
const PARTS: Record<Shown, ComponentType> = {
  ...EVERYDAY,
  watch: WatchScreen,
  lost: EVERYDAY.match,
  learn: onDemand(() => import('../learn/LearnScreen')),
};

function selectShown({ screen, playback }: State): Shown {
  return playback.is === 'showing' ? playback.is : screen;
}

function useDocumentSettings(): void {
  const language = useLanguage();
  const theme = useSelect((state) => state.settings.theme);
  const { title } = useWords();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = title;
    // The browser's own bar follows the chosen theme. The light colour comes first in the HTML.
    document.querySelectorAll('meta[name=theme-color]').forEach((meta, index) => {
      const own = index === 0 ? 'light' : 'dark';
      const chosen = theme === own ? 'all' : 'not all';
      meta.setAttribute('media', theme === 'system' ? `(prefers-color-scheme: ${own})` : chosen);
    });
  }, [language, theme, title]);
}

function selectCloseUps({ playback, feedback }: State): number {
  if (playback.is === 'showing') return playback.call && playback.isClose ? 2 : 1;
  return Number(feedback?.kind === 'refusal' && feedback.closeUp);
}

/** Back closes a close look, a step's moves, and matching or Learn, one at a time. */
function useLayers(): void {
  const closing = useSelect(({ screen }) => SCREENS[screen].closes && screen);
  const looks = useSelect(selectCloseUps);
  useBack(closing, () => dispatch(goBack));
  useBack(looks > 0, () => dispatch(escape));
  useBack(looks > 1, () => dispatch(escape));
  useEffect(forgetClosedLayers, []);
}

export function Page(): ReactNode {
  const shown = useSelect(selectShown);
  const hasTab = useSelect((state) => state.tab !== null);
  const showsWhy = useSelect(selectShowsWhy);
  const mirrored = useSelect((state) => state.settings.mirrored);

  const isLearning = useSelect(({ screen }) => screen === 'learn');
  const watching = shown === 'watch';
  const Parts = PARTS[shown];
  useDocumentSettings();
  useLayers();
  // Where large text makes the page scroll, each screen opens with its toy in view.
  useEffect(() => void (document.documentElement.scrollTop = 0), [shown]);
  useEffect(() => {
    // Fetched once the first screen is up, so that a connection lost later costs no screen.
    for (const { load } of [MovesPanel, RunSheet, Explainer, ...Object.values(EVERYDAY)])
      void load();
    const listening = new AbortController();
    watchFocus(listening.signal);
    listenToKeys(takeKey, listening.signal);
    return () => listening.abort();
  }, []);

  return (
    <div
      className={styles.page}
      data-shown={shown}
      data-panel={watching && hasTab}
      data-why={showsWhy}
      data-beside={shown !== 'showing' && SCREENS[shown].closes}
      data-handle={mirrored ? 'right' : 'left'}
    >
      <Header />
      <main className={styles.main}>
        <div className={styles.toy}>
          <ToyTable />
        </div>
        <Notices />
        <Parts />
      </main>
      {/* Learn has the card in its place. */}
      {!isLearning && (
        <BrowserPrint>
          <RunSheet />
        </BrowserPrint>
      )}
    </div>
  );
}
