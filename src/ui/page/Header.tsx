import { CircleHelp, Ellipsis, Languages, Settings, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../../i18n/dictionaries';
import { LANGUAGES, languageOf } from '../../saved/language';
import { openDialog, openScreen, pauseScreen } from '../../store/navigation';
import { changeSettings } from '../../store/preferences';
import { selectLanguage } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { classes } from '../format';
import { useIsLaptop, useLanguage, useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { Dialog } from '../parts/Dialog';
import { onDemand } from '../parts/onDemand';
import { ShareButton } from '../parts/ShareButton';
import { VIEWS } from './screens';
import controls from '../parts/controls.module.css';
import styles from './Header.module.css';

const SettingsPage = onDemand(() => import('../dialogs/Settings'));
const Help = onDemand(() => import('../dialogs/Help'));

const SWITCH = [...new Set(Object.values(VIEWS).map(({ button }) => button))];

function ScreenSwitch(): ReactNode {
  const { screens, briefScreens } = useWords();
  const present = useSelect(({ screen }) => VIEWS[screen.name].button);
  const names = useIsLaptop() ? screens : briefScreens;
  return (
    <div
      role="group"
      aria-label={screens.label}
      className={classes(controls.choice, styles.switch)}
    >
      {SWITCH.map((screen) => (
        <button
          key={screen}
          type="button"
          aria-pressed={screen === present}
          aria-label={screens[screen]}
          onClick={() => dispatch(openScreen, screen)}
        >
          {names[screen]}
        </button>
      ))}
    </div>
  );
}

/** As icons where the header has room, and otherwise as the named rows of More. */
function Tools({ named }: { readonly named: boolean }): ReactNode {
  const { header } = useWords();
  const language = useSelect(selectLanguage);
  const called = (name: string): { children: string } | { label: string } =>
    named ? { children: name } : { label: name };
  return (
    <div className={named ? styles.menu : styles.tools}>
      <ShareButton icon={Share2} {...called(header.share)} />
      <div className={styles.language}>
        <Languages aria-hidden strokeWidth={1.8} />
        {named && <span aria-hidden>{`${header.language} · ${LANGUAGE_NAMES[language]}`}</span>}
        <select
          aria-label={header.language}
          title={header.language}
          translate="no"
          value={language}
          onChange={({ target }) =>
            dispatch(changeSettings, { language: languageOf(target.value) })
          }
        >
          {LANGUAGES.map((option) => (
            <option key={option} value={option} lang={option}>
              {LANGUAGE_NAMES[option]}
            </option>
          ))}
        </select>
      </div>
      <Button
        icon={Settings}
        {...called(header.settings)}
        onClick={() => dispatch(openDialog, 'settings')}
      />
      <Button
        icon={CircleHelp}
        {...called(header.help)}
        onClick={() => dispatch(openDialog, 'help')}
      />
    </div>
  );
}

export function Header(): ReactNode {
  const { brand, header } = useWords();
  const language = useLanguage();
  const dialog = useSelect((state) => state.dialog);

  // The language list and the share sheet cover the guide, as a dialog does.
  const pause = (): void => dispatch(pauseScreen);
  return (
    <header className={styles.header} onClickCapture={pause} onFocusCapture={pause}>
      <h1 data-frame>
        <span lang={language === 'en' ? 'zh-Hans' : language} translate="no">
          {brand}
        </span>
        <small lang="en">Chinese Rings</small>
      </h1>
      <ScreenSwitch />
      <Tools named={false} />
      <div className={styles.more}>
        <Button
          icon={Ellipsis}
          label={header.more}
          aria-haspopup="dialog"
          onClick={() => dispatch(openDialog, 'more')}
        />
      </div>
      {dialog && (
        <Dialog title={header[dialog]} onClose={() => dispatch(openDialog, null)}>
          {dialog === 'more' && <Tools named />}
          {dialog === 'settings' && <SettingsPage />}
          {dialog === 'help' && <Help />}
        </Dialog>
      )}
    </header>
  );
}
