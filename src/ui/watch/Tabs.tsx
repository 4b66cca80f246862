import { Binary, Layers, ListOrdered, X } from 'lucide-react';
import type { KeyboardEvent, PropsWithChildren, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { TABS, type Tab } from '../../saved/link';
import { dispatch, store } from '../../store/store';
import { chooseTab, selectTab } from '../../store/watch/watch';
import { focusMain } from '../focus';
import { useBack, useIsLaptop, useWords } from '../hooks';
import { Recovery } from '../page/Recovery';
import { Button } from '../parts/Button';
import { MovesPanel, NumbersPanel, WhyPanel } from './panels';
import styles from './Tabs.module.css';

const PANELS = { moves: MovesPanel, why: WhyPanel, numbers: NumbersPanel };
const ICONS = { moves: ListOrdered, why: Layers, numbers: Binary };

/** The tabs change places as the panel opens and closes, and the focus goes with them. */
export function showTab(tab: Tab | null, focused = tab): void {
  flushSync(() => dispatch(chooseTab, tab));
  document.getElementById(`tab-${focused}`)?.focus({ preventScroll: true });
  if (document.activeElement === document.body) focusMain();
}

export function closePanel(): void {
  showTab(null, selectTab(store.getState()));
}

function onKeyDown(event: KeyboardEvent, from: Tab): void {
  const at = TABS.indexOf(from);
  const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  const next = index === undefined ? undefined : TABS.at(index % TABS.length);
  if (!next) return;
  event.preventDefault();
  showTab(next);
}

/** In the toy's corner while the panel is closed, and otherwise at the panel's top. */
export function TabList({ tab }: { readonly tab: Tab | null }): ReactNode {
  const { tabs } = useWords();
  const hasIcons = useIsLaptop() && !tab;
  return (
    <div role="tablist" aria-label={tabs.label} className={styles.list}>
      {TABS.map((name) => (
        <Button
          key={name}
          id={`tab-${name}`}
          role="tab"
          icon={hasIcons ? ICONS[name] : undefined}
          aria-selected={name === tab}
          aria-controls={name === tab ? 'panel' : undefined}
          tabIndex={name === (tab ?? 'moves') ? 0 : -1}
          onClick={() => showTab(name)}
          onKeyDown={(event) => onKeyDown(event, name)}
        >
          {tabs[name]}
        </Button>
      ))}
    </div>
  );
}

/** `children` stand beside the tabs. */
export function Panel({ tab, children }: PropsWithChildren<{ readonly tab: Tab }>): ReactNode {
  const { tabs } = useWords();
  useBack(!useIsLaptop(), closePanel);
  const Contents = PANELS[tab];
  return (
    <section className={styles.tabs} aria-label={tabs.label}>
      <div className={styles.bar}>
        <TabList tab={tab} />
        {children}
        <Button icon={X} label={tabs.close} onClick={closePanel} />
      </div>
      <div
        key={tab}
        id="panel"
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        className={styles.contents}
        tabIndex={tab === 'moves' ? undefined : 0}
      >
        <Recovery>
          <Contents />
        </Recovery>
      </div>
    </section>
  );
}
