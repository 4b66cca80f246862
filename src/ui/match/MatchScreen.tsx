import { ArrowLeftRight, FlipHorizontal2 } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from '../../browser/keys';
import type { Direction } from '../../core/position';
import { draftPosition, isUnread, runOfDraft } from '../../run/draft';
import { fewestOf } from '../../run/run';
import {
  applyTyped,
  draftGoing,
  reverseDraft,
  selectDraftRun,
  setDraftDirection,
  setDraftRings,
  typeDraft,
} from '../../store/guide/matching';
import { goBack } from '../../store/navigation';
import { changeSettings } from '../../store/preferences';
import { selectDraft } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { Announcer, heard } from '../caption/Announcer';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Controls } from '../page/slots';
import { Button } from '../parts/Button';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { MatchCaption } from './MatchCaption';
import { Typo } from './Typo';
import controls from '../parts/controls.module.css';
import styles from './Match.module.css';

function applyOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
  // The focus is about to move to a button, which this same key must not press.
  event.preventDefault();
  dispatch(applyTyped);
}

function MatchControls(): ReactNode {
  const words = useWords();
  const { match, settings } = words;
  const id = useId();
  const draft = useSelect(selectDraft);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const typo = useSelect(({ feedback }) => (feedback?.kind === 'typo' ? feedback.error : null));
  const position = draftPosition(draft);
  const measure = useSelect(selectDraftRun);
  const movesGoing = (direction: Direction): string =>
    isUnread(draft) ? '' : words.moves(fewestOf(runOfDraft(draftGoing(draft, direction), measure)));
  const wasRead = draft.text !== '' && !isUnread(draft);
  return (
    <div className={styles.match}>
      <RingsAndGoal
        rings={draft.rings}
        direction={draft.goal === null ? draft.direction : null}
        details={{ off: movesGoing('off'), on: movesGoing('on') }}
        onRings={(rings) => dispatch(setDraftRings, rings)}
        onDirection={(direction) => dispatch(setDraftDirection, direction)}
      />
      <div className={controls.row}>
        <Button onClick={() => dispatch(goBack)}>{match.cancel}</Button>
        <ActionButton action="applyDraft" main className={styles.apply} />
      </div>
      <div className={styles.typing}>
        <div className={controls.field}>
          <label htmlFor={id}>{match.field}</label>
          <input
            id={id}
            type="text"
            value={draft.text}
            placeholder={match.orType}
            autoComplete="off"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            aria-invalid={typo !== null}
            aria-describedby={`${id}reading`}
            onChange={({ target }) => dispatch(typeDraft, target.value)}
            // Taps on the rings fill the field, and typing should replace that.
            onFocus={({ target }) => target.select()}
            onKeyDown={applyOnEnter}
          />
        </div>
        {draft.text !== '' && (
          <Button
            variant="stacked"
            icon={ArrowLeftRight}
            title={match.reverseDetail}
            data-once
            onClick={() => dispatch(reverseDraft)}
          >
            {match.reverse}
          </Button>
        )}
        <Button
          variant="stacked"
          icon={FlipHorizontal2}
          title={settings.mirroredDetail}
          aria-pressed={mirrored}
          onClick={() => dispatch(changeSettings, { mirrored: !mirrored })}
        >
          {settings.mirrored}
        </Button>
        {typo ? (
          <Typo error={typo} />
        ) : (
          <p id={`${id}reading`} className={controls.note} data-used={draft.text !== ''}>
            {wasRead
              ? match.readAs(spoken(words, draft.rings, position))
              : match.order(draft.rings)}
          </p>
        )}
      </div>
    </div>
  );
}

export default function MatchScreen(): ReactNode {
  return (
    <>
      <MatchCaption />
      <Controls>
        <MatchControls />
      </Controls>
      <Announcer say={heard} />
    </>
  );
}
