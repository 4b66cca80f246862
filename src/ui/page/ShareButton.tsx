import { Check, Share2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { shareUrl } from '../../browser/address';
import { shareLink } from '../../browser/sharing';
import { store } from '../../store/store';
import { SelectedText } from '../dialogs/SelectedText';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import { Dialog } from '../parts/Dialog';
import styles from './Header.module.css';

const CONFIRMATION_MS = 2500;

export function ShareButton(): ReactNode {
  const words = useWords();
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string | null>(null);

  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function share(): Promise<void> {
    const url = shareUrl(store.getState());
    const outcome = await shareLink(url);
    setCopied(outcome === 'copied');
    setUncopied(outcome === 'failed' ? url : null);
  }

  return (
    <div className={styles.share}>
      <Button
        look="icon"
        icon={copied ? Check : Share2}
        label={words.header.share}
        onClick={() => void share()}
      />
      <div role="status">{copied && words.header.copied}</div>
      {uncopied && (
        <Dialog title={words.header.share} onClose={() => setUncopied(null)}>
          <SelectedText text={uncopied} rows={3} outcome="failed" />
        </Dialog>
      )}
    </div>
  );
}
