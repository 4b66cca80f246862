import { CircleHelp, Languages, Settings, Share2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { listenToKeys } from '../../browser/keys';
import { LANGUAGE_NAMES } from '../../i18n/dictionaries';
import { LANGUAGES, languageOf } from '../../saved/language';
import { pause } from '../../store/playback';
import { chooseLanguage } from '../../store/preferences';
import { selectLanguage, selectSpeaking } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useLanguage, useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { Dialog } from '../parts/Dialog';
import { onDemand } from '../parts/onDemand';
import { ShareButton } from '../parts/ShareButton';
import styles from './Header.module.css';
import { ScreenSwitch } from './ScreenSwitch';

const DIALOGS = {
  settings: onDemand(() => import('../dialogs/Settings')),
  help: onDemand(() => import('../dialogs/Help')),
};

/** The dialogs, the menu and the share sheet cover the guide, whose moves would go by unseen. */
function pauseHandsFree(): void {
  dispatch((state) => (selectSpeaking(state) ? pause(state) : state));
}

function LanguageMenu(): ReactNode {
  const words = useWords();
  const language = useSelect(selectLanguage);
  return (
    <div className={styles.language}>
      <Languages aria-hidden strokeWidth={1.8} />
      <select
        aria-label={words.header.language}
        title={words.header.language}
        translate="no"
        value={language}
        onChange={({ target }) => dispatch(chooseLanguage, languageOf(target.value) ?? language)}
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
  const { brand, header } = useWords();
  const language = useLanguage();
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Contents = dialog && DIALOGS[dialog];
  const close = (): void => setDialog(null);

  useEffect(() => {
    const listening = new AbortController();
    listenToKeys(() => setDialog('help'), listening.signal);
    return () => listening.abort();
  }, []);

  return (
    <header
      className={styles.header}
      onClickCapture={pauseHandsFree}
      onFocusCapture={pauseHandsFree}
    >
      <h1 data-frame>
        <span lang={language === 'en' ? 'zh-Hans' : language} translate="no">
          {brand}
        </span>
        <small lang="en">Chinese Rings</small>
      </h1>
      <ScreenSwitch />
      <div className={styles.tools}>
        <ShareButton look="icon" icon={Share2} label={header.share} />
        <LanguageMenu />
        <Button
          look="icon"
          icon={Settings}
          label={header.settings}
          onClick={() => setDialog('settings')}
        />
        <Button
          look="icon"
          icon={CircleHelp}
          label={header.help}
          onClick={() => setDialog('help')}
        />
      </div>
      {dialog && Contents && (
        <Dialog title={header[dialog]} onClose={close}>
          <Contents onDone={close} />
        </Dialog>
      )}
    </header>
  );
}
