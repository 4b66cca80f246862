import { Check } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { shareUrl } from '../../browser/address';
import { shareLink, type Sharing } from '../../browser/device';
import { selectRules } from '../../store/screens';
import { store } from '../../store/store';
import { dispatchAndRefocus } from '../focus';
import { useWords } from '../hooks';
import { Button } from './Button';
import { onDemand } from './onDemand';
import styles from './controls.module.css';
import { Dialog } from './Dialog';

const CopiedText = onDemand(() => import('../dialogs/CopiedText'));
const CONFIRMATION_MS = 2500;

/** Shares the present screen's link. It confirms a copy in its own place, and so covers nothing. */
export function ShareButton({ icon, children, ...rest }: ComponentProps<typeof Button>): ReactNode {
  const { header } = useWords();
  const [outcome, setOutcome] = useState<Sharing | null>(null);
  const copied = outcome === 'copied';
  useEffect(() => {
    const timer = copied ? setTimeout(setOutcome, CONFIRMATION_MS, null) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  function share(): void {
    const state = store.getState();
    const refused = selectRules(state).refuseShare?.(state);
    if (refused) dispatchAndRefocus(() => refused);
    else void shareLink(shareUrl()).then(setOutcome);
  }

  return (
    <>
      <Button {...rest} icon={copied ? Check : icon} onClick={share}>
        {copied ? header.copied : children}
      </Button>
      <span role="status" className={styles.unseen}>
        {copied ? header.copied : ''}
      </span>
      {outcome === 'failed' && (
        <Dialog title={header.share} onClose={() => setOutcome(null)}>
          <CopiedText text={shareUrl()} />
        </Dialog>
      )}
    </>
  );
}
