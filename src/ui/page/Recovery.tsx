import { Component, type ReactNode } from 'react';
import { reloadPage } from '../../browser/reload';
import { startAfresh } from '../../store/setup';
import { act } from '../../store/store';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Notices.module.css';

function WayBack({ onRetry }: { readonly onRetry: () => void }): ReactNode {
  const { notices } = useWords();
  function restart(): void {
    act(startAfresh);
    onRetry();
  }
  return (
    <div className={styles.crash}>
      <p role="alert">{notices.crash}</p>
      <Button look="primary" onClick={reloadPage}>
        {notices.reload}
      </Button>
      <Button onClick={restart}>{notices.startAfresh}</Button>
    </div>
  );
}

interface RecoveryState {
  readonly failed: boolean;
}

/** Shows a way back when its children fail to render or to load. */
export class Recovery extends Component<{ readonly children: ReactNode }, RecoveryState> {
  override state: RecoveryState = { failed: false };

  static getDerivedStateFromError(): RecoveryState {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return <WayBack onRetry={() => this.setState({ failed: false })} />;
  }
}
