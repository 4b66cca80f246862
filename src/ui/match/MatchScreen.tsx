import { ArrowLeftRight, FlipHorizontal2, X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from '../../browser/keys';
import { fewestMoves } from '../../core/counting';
import { MOST_RINGS, allRings, opposite, type Direction } from '../../core/position';
import type { PositionError } from '../../core/typedPosition';
import { isUnread } from '../../run/draft';
import { applyDraft, applyTyped } from '../../store/match/applying';
import {
  reverseDraft,
  selectCorrects,
  selectDraft,
  selectDraftRun,
  selectUnfinishedGuide,
  setDraftDirection,
  setDraftRings,
  startsAfresh,
  takeRingCount,
  typeDraft,
} from '../../store/match/matching';
import { goBack } from '../../store/navigation';
import { changeSettings } from '../../store/preferences';
import { selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { Announcer, heard } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { countedIn } from '../caption/sayings';
import { dispatchAndRefocus } from '../focus';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { ActionButton } from '../keys/ActionButton';
import { PRESS_RING, does, viewActions, type Action } from '../keys/actions';
import { Stage } from '../page/Stage';
import { Button } from '../parts/Button';
import { DirectionChoice, RingsField } from '../parts/Field';
import type { ToyView } from '../table/toyView';
import { ViewButtons } from '../table/ViewButtons';
import { matchText } from './matchText';
import styles from './Match.module.css';

const NAMED_PARTS = ['bar', 'tip'] as const;

export const actions = {
  pressRing: PRESS_RING,
  apply: { keys: ['Enter'], label: (w) => w.match.apply, act: does(applyDraft) },
  ...viewActions(false),
} satisfies Record<string, Action>;

export function toyOf(state: State): Partial<ToyView> {
  const counts = selectCorrects(state) && !isUnread(selectDraft(state));
  return {
    hands: 'presses',
    namedParts: NAMED_PARTS,
    barFree: false,
    marked: 0,
    ticked: counts ? countedIn(selectRun(state)) : 0,
  };
}

function applyOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
  // The focus is about to move to a button, which this same key must not press.
  event.preventDefault();
  dispatch(applyTyped);
}

/** Offers the size of toy that the text seems to be meant for. */
function UseRings({ error }: { readonly error: PositionError }): ReactNode {
  const { match } = useAllWords();
  const named = error.code === 'noSuchRing' ? Number(error.ring) : 0;
  const fitting = named >= 1 && named <= MOST_RINGS ? MOST_RINGS : null;
  const rings =
    error.code === 'wrongLength'
      ? error.digits
      : error.code === 'ringCount'
        ? error.rings
        : fitting;
  const take = error.code === 'ringCount' ? takeRingCount : setDraftRings;
  return (
    rings && (
      <Button variant="link" onClick={() => dispatchAndRefocus(take, rings)}>
        {match.useRings(rings)}
      </Button>
    )
  );
}

/** Each way out says how far it is from the rings in the picture. */
function Ways(): ReactNode {
  const { match, moves } = useAllWords();
  const draft = useSelect(selectDraft);
  const { route, counting } = useSelect(selectDraftRun);
  function detail(direction: Direction): string {
    if (isUnread(draft)) return '';
    if (startsAfresh(draft, direction)) return match.from[opposite(direction)];
    return moves(fewestMoves(route.rings, route.start, allRings(route.rings, direction), counting));
  }
  return (
    <div className={styles.ways}>
      <DirectionChoice
        value={draft.goal === null ? draft.direction : null}
        details={{ off: detail('off'), on: detail('on') }}
        onChoose={(direction) => dispatch(setDraftDirection, direction)}
      />
    </div>
  );
}

export default function MatchScreen(): ReactNode {
  const { match, settings } = useAllWords();
  const { rings, text } = useSelect(selectDraft);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const typo = useSelect(({ feedback }) => (feedback?.kind === 'typo' ? feedback.error : null));
  const canCancel = useSelect(
    (state) => selectCorrects(state) || selectUnfinishedGuide(state) !== null,
  );
  const [isTyping, setTyping] = useState(false);
  return (
    <Stage
      startCorner={<ViewButtons />}
      endCorner={
        <Button
          icon={FlipHorizontal2}
          title={settings.mirroredDetail}
          aria-pressed={mirrored}
          onClick={does(changeSettings, { mirrored: !mirrored })}
        >
          {settings.mirrored}
        </Button>
      }
      caption={
        <>
          <Caption say={(state, words) => matchText(state, words, isTyping)} isLive>
            {typo && <UseRings error={typo} />}
          </Caption>
          <Announcer say={heard} />
        </>
      }
      track={<Ways />}
      setup={<RingsField value={rings} onSlide={(count) => dispatch(setDraftRings, count)} />}
      before={
        canCancel && (
          <Button variant="step" icon={X} onClick={does(goBack)}>
            {match.cancel}
          </Button>
        )
      }
      main={<ActionButton action={actions.apply} variant="main" />}
      after={
        text && (
          <Button
            variant="step"
            icon={ArrowLeftRight}
            title={match.reverseDetail}
            data-once
            onClick={does(reverseDraft)}
          >
            {match.reverse}
          </Button>
        )
      }
      tools={
        <label className={styles.position}>
          <span>{match.field}</span>
          <input
            type="text"
            value={text}
            aria-label={match.field}
            placeholder={match.orType}
            autoComplete="off"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            aria-invalid={typo !== null}
            onChange={({ target }) => dispatch(typeDraft, target.value)}
            onFocus={({ target }) => {
              setTyping(true);
              // Taps on the rings fill the field, and typing should replace that.
              target.select();
            }}
            onBlur={() => setTyping(false)}
            onKeyDown={applyOnEnter}
          />
        </label>
      }
    />
  );
}
