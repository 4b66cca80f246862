import { useState, type ReactNode } from 'react';
import { logText, shortText } from '../../core/notation';
import { selectList, selectRun } from '../../store/selectors';
import { store } from '../../store/store';
import { useLanguage } from '../hooks';
import { useAllWords } from '../laterWords';
import { Choice } from '../parts/Choice';
import CopiedText from '../dialogs/CopiedText';

type Format = 'log' | 'short';

/** Copies as it opens, and again when the other format is chosen. */
export function CopyMoves(): ReactNode {
  const { list } = useAllWords();
  const [texts] = useState((): Record<Format, string> => {
    const state = store.getState();
    const { moves } = selectList(state);
    return { log: logText(selectRun(state).route.start, moves), short: shortText(moves) };
  });
  const [format, setFormat] = useState<Format>(useLanguage() === 'en' ? 'log' : 'short');

  return (
    <>
      <Choice
        label={list.format}
        options={['log', 'short']}
        names={list.formats}
        value={format}
        onChoose={setFormat}
      />
      <CopiedText key={format} text={texts[format]} />
    </>
  );
}
