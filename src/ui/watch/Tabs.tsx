import { X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { TABS, type Tab } from '../../saved/link';
import { dispatch } from '../../store/store';
import { chooseTab } from '../../store/watch';
import { useBack, useMedia, useSelect, useWords } from '../hooks';
import { LAYOUTS } from '../page/layouts';
import { Recovery } from '../page/Recovery';
import { Button } from '../parts/Button';
import { MovesPanel, NumbersPanel, WhyPanel } from './panels';
import styles from './Tabs.module.css';

const PANELS = { moves: MovesPanel, why: WhyPanel, numbers: NumbersPanel };

/** The tabs change places as the panel opens and closes, and the focus goes with them. */
function show(tab: Tab | null, focused: Tab): void {
  flushSync(() => dispatch(chooseTab, tab));
  document.getElementById(`tab-${focused}`)?.focus();
}

function TabList({ tab, place }: { readonly tab: Tab | null; readonly place?: string }): ReactNode {
  const { tabs } = useWords();

  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab ?? 'moves');
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : TABS.at(index % TABS.length);
    if (!next) return;
    event.preventDefault();
    show(next, next);
  }

  return (
    <div role="tablist" aria-label={tabs.label} className={styles.list} data-place={place}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab}
          aria-controls={name === tab ? 'panel' : undefined}
          tabIndex={name === (tab ?? 'moves') ? 0 : -1}
          onClick={() => show(name, name)}
          onKeyDown={onKeyDown}
        >
          {tabs[name]}
        </button>
      ))}
    </div>
  );
}

export function ClosedTabs({ place }: { readonly place: 'header' | 'controls' }): ReactNode {
  const closed = useSelect(({ screen, tab }) => screen === 'watch' && tab === null);
  const fits = useMedia(LAYOUTS.wide) === (place === 'header');
  return closed && fits && <TabList tab={null} place={place} />;
}

export function Panel(): ReactNode {
  const words = useWords();
  const roomy = useMedia(LAYOUTS.laptop);
  const tab = useSelect((state) => state.tab);
  const close = (): void => show(null, 'moves');
  useBack(!roomy && tab !== null, close);
  if (!tab) return null;
  const Contents = PANELS[tab];
  return (
    <section className={styles.tabs} aria-label={words.tabs.label}>
      <div className={styles.bar}>
        <TabList tab={tab} />
        <Button variant="icon" icon={X} label={words.tabs.close} onClick={close} />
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
          <Contents />
        </Recovery>
      </div>
    </section>
  );
}
