import { CircleHelp, Languages, Settings } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { listenToKeys } from '../../browser/keys';
import { LANGUAGE_NAMES } from '../../i18n/dictionaries';
import { LANGUAGES, languageOf } from '../../store/language';
import { selectLanguage } from '../../store/selectors';
import { chooseLanguage } from '../../store/setup';
import { act } from '../../store/store';
import { HelpDialog } from '../dialogs/HelpDialog';
import { SettingsDialog } from '../dialogs/SettingsDialog';
import { useLanguage, useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Header.module.css';
import { ShareButton } from './ShareButton';

function LanguageMenu(): ReactNode {
  const words = useWords();
  const language = useSelect(selectLanguage);
  return (
    <div className={styles.language}>
      <Languages aria-hidden strokeWidth={1.8} />
      <select
        aria-label={words.header.language}
        title={words.header.language}
        value={language}
        onChange={({ target }) => act(chooseLanguage, languageOf(target.value) ?? language)}
      >
        {LANGUAGES.map((option) => (
          <option key={option} value={option} lang={option}>
            {LANGUAGE_NAMES[option]}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Header(): ReactNode {
  const words = useWords();
  const language = useLanguage();
  const [dialog, setDialog] = useState<'settings' | 'help' | null>(null);
  const close = (): void => setDialog(null);

  useEffect(() => {
    const listening = new AbortController();
    listenToKeys(() => setDialog('help'), listening.signal);
    return () => listening.abort();
  }, []);

  return (
    <header className={styles.header}>
      <h1>
        <span lang={language === 'en' ? 'zh-Hans' : language}>{words.brand}</span>{' '}
        <small lang="en">Chinese Rings</small>
      </h1>
      <ShareButton />
      <LanguageMenu />
      <Button
        look="icon"
        icon={Settings}
        label={words.header.settings}
        onClick={() => setDialog('settings')}
      />
      <Button
        look="icon"
        icon={CircleHelp}
        label={words.header.help}
        data-focus="after-lesson"
        onClick={() => setDialog('help')}
      />
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      {dialog === 'help' && <HelpDialog onClose={close} />}
    </header>
  );
}
