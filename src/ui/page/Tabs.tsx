import { Maximize2, Minimize2 } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { wasReloaded } from '../../browser/reload';
import { TABS } from '../../store/link';
import { changeSettings, chooseTab } from '../../store/setup';
import { act, store } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { MovesPanel } from '../moves/MovesPanel';
import { Button } from '../parts/Button';
import { Recovery } from './Recovery';
import styles from './Tabs.module.css';

const PANELS = {
  moves: MovesPanel,
  why: lazy(() => import('../why/WhyPanel')),
  numbers: lazy(() => import('../numbers/NumbersPanel')),
};

export function Tabs(): ReactNode {
  const words = useWords();
  const tab = useSelect((state) => state.tab);
  const wide = useSelect((state) => state.settings.widePanel);
  const matching = useSelect((state) => state.draft !== null);
  const Panel = PANELS[tab];

  // On a phone the panel that a link asks for is below the first screen.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const belowToy = section.current && section.current.offsetTop > window.innerHeight * 0.8;
    if (belowToy && store.getState().tab !== 'moves' && !wasReloaded())
      section.current?.scrollIntoView();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : TABS.at(index % TABS.length);
    if (!next) return;
    event.preventDefault();
    act(chooseTab, next);
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <section
      ref={section}
      className={styles.tabs}
      aria-label={words.tabs.label}
      data-wide={wide && tab !== 'moves'}
      inert={matching}
    >
      <div className={styles.bar}>
        <div role="tablist" aria-label={words.tabs.label}>
          {TABS.map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              type="button"
              role="tab"
              aria-selected={name === tab}
              aria-controls="panel"
              tabIndex={name === tab ? 0 : -1}
              onClick={() => act(chooseTab, name)}
              onKeyDown={onKeyDown}
            >
              {words.tabs[name]}
            </button>
          ))}
        </div>
        {tab !== 'moves' && (
          <Button
            look="icon"
            className={styles.widen}
            icon={wide ? Minimize2 : Maximize2}
            label={words.why.widen}
            aria-pressed={wide}
            onClick={() => act(changeSettings, { widePanel: !wide })}
          />
        )}
      </div>
      <div
        key={tab}
        id="panel"
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        className={styles.panel}
        tabIndex={tab === 'moves' ? undefined : 0}
      >
        <Recovery>
          <Suspense>
            <Panel />
          </Suspense>
        </Recovery>
      </div>
    </section>
  );
}
