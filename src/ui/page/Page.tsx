import { createElement, useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { forgetClosedLayers } from '../../browser/address';
import { listenToKeys } from '../../browser/keys';
import { escape, goBack, selectLooks } from '../../store/navigation';
import { selectRules } from '../../store/screens';
import { dispatch } from '../../store/store';
import { useSize } from '../../toy/useSize';
import { watchFocus } from '../focus';
import { useBack, useLanguage, useSelect, useWords } from '../hooks';
import { takeKey } from '../keys/takeKey';
import { RunSheet } from '../print/Paper';
import { Explainer, ToyTable } from '../table/ToyTable';
import { Header } from './Header';
import { SHOW_ME_HOW, VIEWS, selectView } from './screens';
import { Stage } from './Stage';
import captions from '../caption/Caption.module.css';
import styles from './Page.module.css';

/** Fetched once the first screen is up, so that a connection lost later costs none of them. */
const EVERYDAY = [
  VIEWS.game.view,
  VIEWS.match.view,
  VIEWS.guide.view,
  SHOW_ME_HOW,
  RunSheet,
  Explainer,
];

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

/** Back closes a close look, a step's moves and the screens that close, one at a time. */
function useLayers(): void {
  const closing = useSelect((state) => Boolean(selectRules(state).close) && state.screen.name);
  const looks = useSelect(selectLooks);
  useBack(closing, () => dispatch(goBack));
  useBack(looks > 0, () => dispatch(escape));
  useBack(looks > 1, () => dispatch(escape));
  useEffect(forgetClosedLayers, []);
}

export function Page(): ReactNode {
  const view = useSelect(selectView);
  const code = view.useCode(true);
  const confirmShown = useSelect((state) => VIEWS[state.screen.name].view.codeNow()?.confirmShown);
  const page = useRef<HTMLDivElement>(null);
  const size = useSize(page);
  useDocumentSettings();
  useLayers();
  useEffect(() => {
    for (const { load } of EVERYDAY) void load();
    const listening = new AbortController();
    watchFocus(listening.signal);
    listenToKeys(takeKey, listening.signal);
    return () => listening.abort();
  }, []);

  const screen = createElement(view, { confirmShown });
  return (
    <div ref={page} className={styles.page}>
      <Header />
      <main className={styles.main}>
        <ToyTable
          toyOf={code?.toyOf}
          pageScrolls={size !== null && size.height > innerHeight + 1}
        />
        {code ? (
          screen
        ) : (
          // An empty stage holds the toy's place while a screen is on its way.
          <Stage caption={<div className={captions.caption}>{screen}</div>} />
        )}
      </main>
    </div>
  );
}
