import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { reloadPage } from '../../browser/address';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';

function WayBack({ resetErrorBoundary }: FallbackProps): ReactNode {
  const { notices } = useWords();
  return (
    <div className={controls.waiting}>
      <p role="alert">{notices.crash}</p>
      <Button variant="main" onClick={resetErrorBoundary}>
        {notices.tryAgain}
      </Button>
      <Button outlined onClick={reloadPage}>
        {notices.reload}
      </Button>
    </div>
  );
}

/** Shows a way back when its children fail to render. Neither way touches a run. */
export function Recovery({ children }: { readonly children: ReactNode }): ReactNode {
  return <ErrorBoundary FallbackComponent={WayBack}>{children}</ErrorBoundary>;
}
