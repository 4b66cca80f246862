import { Component, type ReactNode } from 'react';
import { reloadPage } from '../../browser/address';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';

function WayBack({ onRetry }: { readonly onRetry: () => void }): ReactNode {
  const { notices } = useWords();
  return (
    <div className={controls.waiting}>
      <p role="alert">{notices.crash}</p>
      <Button look="primary" onClick={onRetry}>
        {notices.tryAgain}
      </Button>
      <Button onClick={reloadPage}>{notices.reload}</Button>
    </div>
  );
}

interface RecoveryState {
  readonly failed: boolean;
}

/** Shows a way back when its children fail to render. Neither way touches a run. */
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
