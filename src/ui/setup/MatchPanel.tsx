import { ArrowLeftRight, FlipHorizontal2 } from 'lucide-react';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { usesTouch } from '../../browser/pointer';
import { fewestMoves } from '../../core/counting';
import { toDigits } from '../../core/position';
import {
  applyDraft,
  applyTyped,
  cancelMatching,
  reverseDraft,
  setDraftDirection,
  setDraftRings,
  typeDraft,
} from '../../store/matching';
import { draftGoal, draftPosition, isUnread, selectCounting } from '../../store/selectors';
import { changeSettings } from '../../store/setup';
import type { Draft } from '../../store/state';
import { act } from '../../store/store';
import { focusFirst } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { farNote } from './farNote';
import styles from './Setup.module.css';
import { SetupRow } from './SetupRow';

function takeRings(rings: number): void {
  act(setDraftRings, rings);
  focusFirst('apply');
}

/** How far there is to go from the picture, or what is wrong with the typed text. */
function Outlook({ draft }: { readonly draft: Draft }): ReactNode {
  const words = useWords();
  const counting = useSelect(selectCounting);
  const typo = useSelect(({ feedback }) => (feedback?.kind === 'typo' ? feedback.error : null));
  if (typo) {
    return (
      <div className={styles.outlook}>
        <p role="alert">{words.match.error(typo)}</p>
        {typo.code === 'wrongLength' && (
          <Button onClick={() => takeRings(typo.digits)}>
            {words.match.useRings(typo.digits)}
          </Button>
        )}
      </div>
    );
  }
  const { rings, direction } = draft;
  const [position, goal] = [draftPosition(draft), draftGoal(draft)];
  const left = fewestMoves(rings, position, goal, counting);
  return (
    <div className={styles.outlook}>
      <p role="status">
        {!isUnread(draft) && (
          <>
            <b>{words.match.remaining(left, words.ends[direction])}</b>{' '}
            <span className={controls.note}>{farNote(words, rings, position, goal, counting)}</span>
          </>
        )}
      </p>
    </div>
  );
}

function applyOnEnter(event: KeyboardEvent): void {
  // Safari reports the Enter that ends a composition only by its key code.
  if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.nativeEvent.keyCode === 229) {
    return;
  }
  // The focus is about to move to a button, which this same key must not press.
  event.preventDefault();
  act(applyTyped);
}

export function MatchPanel(): ReactNode {
  const { match, settings } = useWords();
  const id = useId();
  const draft = useSelect((state) => state.draft);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const refused = useSelect((state) => state.feedback?.kind === 'typo');
  const heading = useRef<HTMLHeadingElement>(null);
  const field = useRef<HTMLInputElement>(null);

  // On a phone the keyboard would cover the toy.
  useEffect(() => (usesTouch() ? heading : field).current?.focus({ preventScroll: true }), []);

  if (!draft) return null;
  return (
    <section className={styles.match} aria-labelledby={`${id}title`}>
      <div className={styles.guide}>
        <h2 id={`${id}title`} ref={heading} tabIndex={-1}>
          {match.title}
        </h2>
        <p className={controls.note}>{match.guide}</p>
      </div>
      <SetupRow
        rings={draft.rings}
        direction={draft.direction}
        onRings={(rings) => act(setDraftRings, rings)}
        onDirection={(direction) => act(setDraftDirection, direction)}
      />
      <div className={styles.typing}>
        <div className={controls.field}>
          <label htmlFor={id}>{match.field}</label>
          <input
            id={id}
            ref={field}
            type="text"
            value={draft.text}
            placeholder={toDigits(draft.rings, draftPosition(draft))}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            enterKeyHint="go"
            aria-invalid={refused}
            aria-describedby={`${id}order`}
            onChange={({ target }) => act(typeDraft, target.value)}
            onKeyDown={applyOnEnter}
          />
        </div>
        <Button
          look="stacked"
          icon={ArrowLeftRight}
          title={match.reverseDetail}
          onClick={() => act(reverseDraft)}
        >
          {match.reverse}
        </Button>
        <Button
          look="stacked"
          icon={FlipHorizontal2}
          title={settings.mirrorDetail}
          aria-pressed={mirrored}
          onClick={() => act(changeSettings, { mirrored: !mirrored })}
        >
          {match.mirror}
        </Button>
        <p id={`${id}order`} className={controls.note}>
          {match.order(draft.rings)}
        </p>
      </div>
      <Outlook draft={draft} />
      <div className={styles.decision}>
        <Button onClick={() => act(cancelMatching)}>{match.cancel}</Button>
        <Button look="primary" data-focus="apply" onClick={() => act(applyDraft)}>
          {match.apply}
        </Button>
      </div>
    </section>
  );
}
