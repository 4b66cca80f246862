import { weakMapMemoize } from 'reselect';
import { Check, ChevronLeft, ChevronRight, Pause, Play, X, ZoomIn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Move } from '../../core/move';
import { stagesOf, type Rest } from '../../core/stages';
import { selectDrawnMove } from '../../store/selectors';
import {
  lookClosely,
  pauseShown,
  selectUnconfirmed,
  showMove,
  showStretch,
  stopShowing,
} from '../../store/showHow';
import type { ShowHow, State } from '../../store/state';
import { dispatch, type Transition } from '../../store/store';
import type { Focus } from '../../toy/focus';
import { Caption } from '../caption/Caption';
import type { Saying } from '../caption/sayings';
import { useProgress, useRest } from '../caption/useRest';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { BACK, FORWARD, does, type Action } from '../keys/actions';
import { Stage } from '../page/Stage';
import { Button } from '../parts/Button';
import { Slider } from '../parts/Slider';
import { Stops } from '../parts/Stops';
import type { ToyView } from '../table/toyView';
import { playShown, stepShown } from './stepping';

const isClose = ({ showing }: State): boolean => showing?.isClose === true;
const isWhole = (state: State): boolean => !isClose(state);
const next = { keys: [' ', ...FORWARD], icon: ChevronRight, act: () => stepShown(1) };
const previous = { keys: BACK, icon: ChevronLeft, act: () => stepShown(-1) };

export const actions = {
  nextStage: { ...next, when: isClose, label: (w) => w.show.next },
  previousStage: {
    ...previous,
    when: isClose,
    label: (w) => w.show.previous,
    brief: (w) => w.show.previousMove,
  },
  nextMove: { ...next, when: isWhole, label: (w) => w.show.nextMove },
  previousMove: { ...previous, when: isWhole, label: (w) => w.show.previousMove },
  lookClosely: {
    keys: ['H'],
    when: isWhole,
    label: (w) => w.show.lookClosely,
    icon: ZoomIn,
    act: does(lookClosely),
  },
} satisfies Record<string, Action>;

const explaining = weakMapMemoize((move: Move): Focus => ({ is: 'explain', move }));

export function toyOf(state: State): Partial<ToyView> {
  const move = isClose(state) && selectDrawnMove(state);
  return { steadyNumerals: false, glance: null, ...(move && { focus: explaining(move) }) };
}

function StageStops({ move, rest }: { readonly move: Move; readonly rest?: Rest }): ReactNode {
  const { show } = useWords();
  const stages = stagesOf(move);
  const at = stages.findIndex(({ from }) => from === rest?.stage.from);
  const stops = stages.map(({ from }, index) => ({
    number: index + 1,
    name: show.stage(index + 1),
    isDone: index < at,
    onPress: does(showStretch, { from, to: from }),
  }));
  return <Stops label={show.stages} stops={stops} at={at + 1} />;
}

interface ShowScreenProps {
  readonly confirmShown?: Transition;
}

interface StepperProps extends ShowScreenProps {
  readonly showing: ShowHow;
  readonly move: Move;
}

/** Steps through a move's stages when it is close, and otherwise through the moves of a step. */
function Stepper({ showing, move, confirmShown }: StepperProps): ReactNode {
  const words = useWords();
  const { show, guide, controls } = words;
  const { call, moves, at, playsAll } = showing;
  const rest = useRest(move);
  const unmoved = useProgress(move, (progress) => progress === 0);
  const reducedMotion = useSelect((state) => state.reducedMotion);
  const unconfirmed = useSelect(selectUnconfirmed);
  const plays = showing.isClose ? showing.running : playsAll;
  const place = show.moveOf(at + 1, moves.length);
  const confirms =
    confirmShown && at > unconfirmed && !playsAll ? show.confirms(unconfirmed + 1, at + 1) : '';
  const partOf = call ? show.partOf(guide.step(call.rings, call.direction)) : '';
  const saying: Saying = [
    playsAll ? words.caption.doing(move) : words.move(move),
    showing.isClose ? rest && show.rest(rest, move) : words.sentences(partOf, confirms),
  ];
  // What plays by itself is not announced, but for a stage that was asked for.
  const isQuiet = plays && showing.stretch.to === 1;

  const byStages = {
    track: <StageStops move={move} rest={rest} />,
    before: <ActionButton action={actions.previousStage} idle={unmoved} />,
    main: (
      <ActionButton
        key="stage"
        action={actions.nextStage}
        variant="main"
        idle={rest?.at === 'end'}
      />
    ),
  };
  const byMoves = {
    startCorner: <ActionButton action={actions.lookClosely} variant="tool" />,
    track: (
      <>
        <Slider
          max={moves.length - 1}
          value={at}
          aria-label={show.moves}
          aria-valuetext={place}
          onSlide={(to) => dispatch(showMove, to)}
        />
        <small>{place}</small>
      </>
    ),
    before: <ActionButton action={actions.previousMove} idle={at === 0} />,
    main: <ActionButton action={actions.nextMove} variant="main" idle={at === moves.length - 1} />,
  };
  return (
    <Stage
      {...(showing.isClose ? byStages : byMoves)}
      endCorner={
        <Button icon={X} onClick={does(stopShowing)}>
          {words.close}
        </Button>
      }
      caption={<Caption say={() => saying} kind="instruction" isLive={!isQuiet} />}
      after={
        !reducedMotion && (
          <Button
            variant="step"
            icon={plays ? Pause : Play}
            label={plays ? undefined : show.watch}
            onClick={plays ? does(pauseShown) : playShown}
          >
            {plays ? controls.pause : controls.play}
          </Button>
        )
      }
      tools={
        confirmShown && (
          <Button outlined icon={Check} idle={playsAll} data-once onClick={does(confirmShown)}>
            {guide.done}
          </Button>
        )
      }
    />
  );
}

export default function ShowScreen(props: ShowScreenProps): ReactNode {
  const showing = useSelect((state) => state.showing);
  const move = showing?.moves[showing.at];
  return showing && move && <Stepper {...props} showing={showing} move={move} />;
}
