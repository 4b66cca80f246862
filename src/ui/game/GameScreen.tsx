import {
  ArrowDown,
  ArrowUp,
  Lightbulb,
  RotateCcw,
  Send,
  History,
  Star,
  Trophy,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { allOn, isOn } from '../../core/position';
import { restartGame, review, selectAided } from '../../store/game/game';
import { hint, moveForMe, selectAdvice } from '../../store/game/hints';
import { selectLargestShortcut, shortcutsIn, takeShortcut, undo } from '../../store/game/shortcuts';
import { openScreen } from '../../store/navigation';
import {
  selectAtStart,
  selectFinished,
  selectNext,
  selectPosition,
  selectRun,
  selectSolved,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { Announcer } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { countedIn } from '../caption/sayings';
import { dispatchAndRefocus } from '../focus';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { BACK, PRESS_RING, does, viewActions, type Action } from '../keys/actions';
import { Stage } from '../page/Stage';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { ShareButton } from '../parts/ShareButton';
import Sheet from '../print/Sheet';
import type { ToyView } from '../table/toyView';
import { ViewButtons } from '../table/ViewButtons';
import { BestResults } from './BestResults';
import { gameHeard, gameText, selectPerfect } from './gameText';
import { Levels, Onward } from './Levels';
import { NewGameButton } from './NewGameDialog';
import { Scoreboard } from './Scoreboard';
import styles from './Game.module.css';

/** The fewest rings whose win offers the recipe. With fewer, its calls are too small to show a pattern. */
const LEAST_FOR_RECIPE = 4;

export const actions = {
  pressRing: PRESS_RING,
  undo: {
    keys: BACK,
    label: (w) => w.game.undo,
    icon: Undo2,
    idle: selectAtStart,
    act: does(undo),
  },
  hint: {
    keys: ['H'],
    label: (w) => w.controls.hint,
    icon: Lightbulb,
    idle: selectFinished,
    act: does(hint),
  },
  moveForMe: { keys: ['ArrowRight'], label: (w) => w.keys.moveForMe, act: does(moveForMe) },
  reset: { keys: ['Home'], label: (w) => w.controls.reset, act: does(restartGame) },
  ...viewActions(false),
} satisfies Record<string, Action>;

export function toyOf(state: State): Partial<ToyView> {
  const advice = selectAdvice(state);
  return {
    hands: selectFinished(state) ? 'presses' : 'pulls',
    tellsMovable: selectAided(state) && !selectFinished(state) ? 'marked' : undefined,
    isMain: !selectSolved(state),
    ...(typeof advice === 'number' && { marked: allOn(advice) }),
    ...(advice === 'move' && { pointed: selectNext(state), ticked: countedIn(selectRun(state)) }),
  };
}

function Shortcuts(): ReactNode {
  const { game } = useWords();
  const offered = useSelect(useShallow(shortcutsIn));
  const direction = useSelect((state) => (isOn(selectPosition(state), 1) ? 'off' : 'on'));
  const hasAny = useSelect(selectLargestShortcut) > 1;
  return (
    <div role="group" aria-label={game.shortcuts} className={styles.shortcuts}>
      {offered.length === 0 && <p>{hasAny ? game.noShortcut : game.earnShortcut}</p>}
      {offered.map((rings) => (
        <Button
          key={rings}
          icon={direction === 'on' ? ArrowUp : ArrowDown}
          data-once
          onClick={does(takeShortcut, rings)}
        >
          {game.shortcut(rings, direction)}
        </Button>
      ))}
    </div>
  );
}

function GameCaption(): ReactNode {
  const { game, show } = useWords();
  const solved = useSelect(selectSolved);
  const prize = useSelect(selectPerfect) ? Star : Trophy;
  const { route, rival } = useSelect(selectRun);
  const hintsMove = useSelect(selectAdvice) === 'move';
  return (
    <>
      <Caption
        say={gameText}
        kind={solved ? 'large' : undefined}
        icon={solved && !rival ? prize : undefined}
      >
        {hintsMove && (
          <Button variant="link" onClick={() => dispatchAndRefocus(hint)}>
            {show.start}
          </Button>
        )}
        {solved && !rival && route.rings >= LEAST_FOR_RECIPE && (
          <Button variant="link" onClick={does(openScreen, 'learn', { chapter: 'recipe' })}>
            {game.toRecipe}
          </Button>
        )}
      </Caption>
      <Announcer say={gameHeard} />
    </>
  );
}

export default function GameScreen(): ReactNode {
  const { game, controls } = useWords();
  const solved = useSelect(selectSolved);
  const playing = {
    before: <ActionButton action={actions.undo} />,
    main: <Shortcuts />,
    after: <ActionButton action={actions.hint} />,
  };
  const won = {
    before: (
      <Button variant="step" icon={History} onClick={does(review)}>
        {game.review}
      </Button>
    ),
    main: <Onward />,
    after: (
      <ShareButton variant="step" icon={Send}>
        {game.challenge}
      </ShareButton>
    ),
  };
  return (
    <Stage
      {...(solved ? won : playing)}
      startCorner={<ViewButtons />}
      endCorner={<Scoreboard key={String(solved)} takesFocus={!solved} />}
      caption={<GameCaption />}
      track={<Levels />}
      setup={
        <>
          <NewGameButton />
          <Button icon={RotateCcw} onClick={actions.reset.act}>
            {solved ? game.again : controls.reset}
          </Button>
        </>
      }
      tools={
        <DialogButton icon={Trophy} name={game.bests}>
          <BestResults />
        </DialogButton>
      }
      paper={<Sheet onlyMade />}
    />
  );
}
