import { useEffect, type ComponentType, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { reloadIfReachable } from '../../browser/address';
import { useWords } from '../hooks';
import { Button } from './Button';
import styles from './controls.module.css';

function Waiting({ onRetry }: { readonly onRetry: (() => void) | null }): ReactNode {
  const { notices } = useWords();
  return (
    <div className={styles.waiting} data-waiting>
      <p key={String(!onRetry)} role={onRetry ? 'alert' : 'status'}>
        {onRetry ? notices.notLoaded : notices.loading}
      </p>
      {onRetry && (
        <Button outlined onClick={onRetry}>
          {notices.tryAgain}
        </Button>
      )}
    </div>
  );
}

export type OnDemand<Props, Code> = ComponentType<Props> & {
  readonly load: () => Promise<boolean>;
  /** All that the file exports, while it is wanted and once it has arrived. */
  readonly useCode: (wanted: boolean) => Code | null;
  readonly codeNow: () => Code | null;
};

/** A component whose file loads when it is first shown. Unlike React's `lazy`, it can be tried again. */
export function onDemand<Props extends object, Code>(
  fetchCode: () => Promise<Code & { readonly default: ComponentType<Props> }>,
  arrived: (Code & { readonly default: ComponentType<Props> }) | null = null,
): OnDemand<Props, Code> {
  type Fetched = Code & { readonly default: ComponentType<Props> };
  const loading = createStore<{ code: Fetched | null; failed: boolean }>(() => ({
    code: arrived,
    failed: false,
  }));

  async function load(): Promise<boolean> {
    if (loading.getState().code) return true;
    loading.setState({ failed: false });
    const code = await fetchCode().catch(() => null);
    loading.setState({ code, failed: !code });
    return code !== null;
  }

  // Some browsers remember a failed import for as long as the page lives, and after an update the
  // file may be gone. A reload cures both, and opens the same run.
  async function retry(): Promise<void> {
    if (!(await load())) await reloadIfReachable();
  }

  function useCode(wanted: boolean): Fetched | null {
    useEffect(() => void (wanted && load()), [wanted]);
    return useStore(loading, ({ code }) => (wanted ? code : null));
  }

  function Loaded(props: Props): ReactNode {
    const code = useCode(true);
    const failed = useStore(loading, (state) => state.failed);
    return code ? (
      <code.default {...props} />
    ) : (
      <Waiting onRetry={failed ? () => void retry() : null} />
    );
  }
  return Object.assign(Loaded, { load, useCode, codeNow: () => loading.getState().code });
}
