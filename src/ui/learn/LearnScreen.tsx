import { Check, ChevronLeft, Eye, Lightbulb, Play, SkipForward } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { weakMapMemoize } from 'reselect';
import { moveOfRing } from '../../core/move';
import { positionWith } from '../../core/position';
import {
  goOn,
  isChapterDone,
  openChapter,
  selectExercise,
  selectNamesAnswer,
  selectStuck,
  selectVerdict,
  showRingOne,
  skipTask,
  undoAnswer,
} from '../../store/learn/learn';
import { giveHint, runRecipe, seeThemRun } from '../../store/learn/recipe';
import { CHAPTERS, TASKS } from '../../store/learn/tasks';
import { openScreen } from '../../store/navigation';
import { selectDrawnMove, selectPosition, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { Announcer, heard } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { countedIn } from '../caption/sayings';
import { focusMain } from '../focus';
import { useIsLaptop, useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { PRESS_RING, does, viewActions, type Action } from '../keys/actions';
import { Stage } from '../page/Stage';
import { Button } from '../parts/Button';
import { Stops } from '../parts/Stops';
import { PrintButton } from '../print/PrintButton';
import { obstacleFocus, type ToyView } from '../table/toyView';
import { ViewButtons } from '../table/ViewButtons';
import { exerciseText } from './exerciseText';
import { useLearnWords } from './learnWords';
import { PrintedCard } from './PrintedCard';
import { RecipeEditor } from './Recipe';
import { recipeText, selectHasPassed } from './recipeText';

const pointAt = weakMapMemoize(moveOfRing);
const ALL_PARTS = ['handle', 'bar', 'slot', 'tip', 'post'] as const;

export const actions = {
  pressRing: PRESS_RING,
  next: { keys: ['PageDown'], label: (w) => w.keys.next, act: does(goOn) },
  previous: {
    keys: ['PageUp'],
    label: (w) => w.keys.previous,
    icon: ChevronLeft,
    idle: (state) => selectExercise(state).task === TASKS[0],
    act: does(skipTask, -1),
  },
  undo: { keys: ['ArrowLeft', 'Undo'], label: (w) => w.game.undo, act: does(undoAnswer) },
  hint: {
    keys: ['H'],
    label: (w) => w.controls.hint,
    icon: Lightbulb,
    idle: (state) => !selectExercise(state).answer && !selectExercise(state).task.writes,
    act: does(giveHint),
  },
  ...viewActions(false),
} satisfies Record<string, Action>;

export function toyOf(state: State): Partial<ToyView> {
  const { task, answer, answers } = selectExercise(state);
  const verdict = selectVerdict(state);
  const stuck = selectStuck(state);
  const named = selectNamesAnswer(state) && !selectDrawnMove(state) && answer;
  return {
    hands: answer ? 'pulls' : answers.length > 0 ? 'presses' : 'nothing',
    isMain: Boolean(answer),
    isOnce: true,
    won: false,
    glance: null,
    marked: positionWith(named ? [named] : []),
    pointed: named && task.name !== 'stuck' ? pointAt(selectPosition(state), named) : null,
    ticked: named && task.counts ? countedIn(selectRun(state)) : 0,
    inTheWay: verdict?.is === 'ran' && state.playback.is === 'resting' ? verdict.inTheWay : 0,
    ...(task.name === 'ringOne' && { namedParts: ALL_PARTS }),
    ...(stuck && { focus: obstacleFocus(stuck) }),
  };
}

function Chapters(): ReactNode {
  const { chapters, chapterDone, chaptersName } = useLearnWords();
  const present = useSelect((state) => selectExercise(state).task.chapter);
  const learned = useSelect(({ achievements }) => achievements.learned);
  const stops = CHAPTERS.map((chapter, index) => {
    const isDone = isChapterDone(learned, chapter);
    return {
      number: index + 1,
      name: chapters[chapter],
      label: isDone ? chapterDone(chapters[chapter]) : undefined,
      isDone,
      mark: isDone && <Check aria-hidden />,
      onPress: does(openChapter, chapter),
    };
  });
  return <Stops label={chaptersName} stops={stops} at={CHAPTERS.indexOf(present) + 1} />;
}

function MainButton(): ReactNode {
  const { next, recipe } = useLearnWords();
  const { task, answer, place } = useSelect(selectExercise);
  const hasPassed = useSelect(selectHasPassed);
  const isWon = !answer && place.made > 0;
  // The rings have nothing more to give, so the keyboard is brought to the way on.
  useEffect(() => (isWon ? focusMain() : undefined), [isWon]);
  const runs = task.writes && !hasPassed;
  const onward =
    task.writes === 'on' ? { name: recipe.seeThemRun, go: seeThemRun } : { name: next, go: goOn };
  return (
    <Button
      variant="main"
      icon={runs ? Play : undefined}
      idle={Boolean(answer)}
      data-once
      onClick={does(runs ? runRecipe : onward.go)}
    >
      {runs ? recipe.run : onward.name}
    </Button>
  );
}

export default function LearnScreen(): ReactNode {
  const { show } = useWords();
  const learn = useLearnWords();
  const { task, place, rounds } = useSelect(selectExercise);
  const isLaptop = useIsLaptop();
  const print = (
    <PrintButton name={learn.print}>
      <PrintedCard />
    </PrintButton>
  );
  return (
    <Stage
      startCorner={
        <>
          <ViewButtons />
          {(task.name === 'ringOne' || task.name === 'loose') && (
            <Button icon={Eye} onClick={does(showRingOne)}>
              {show.start}
            </Button>
          )}
        </>
      }
      endCorner={rounds > 1 && <small>{learn.round(place.round + 1, rounds)}</small>}
      caption={
        <>
          <Caption
            say={(state, words) => (task.writes ? recipeText : exerciseText)(state, words, learn)}
            kind={task.writes ? undefined : 'long'}
            isLive
          >
            {task.name === 'end' && (
              <Button variant="link" onClick={does(openScreen, 'match')}>
                {learn.toMatching}
              </Button>
            )}
          </Caption>
          <Announcer say={heard} />
        </>
      }
      track={<Chapters />}
      twoSteps
      before={<ActionButton action={actions.previous} data-once />}
      main={<MainButton />}
      after={
        <>
          <ActionButton action={actions.hint} />
          <Button
            variant="step"
            icon={SkipForward}
            idle={task === TASKS.at(-1)}
            data-once
            onClick={does(skipTask, 1)}
          >
            {learn.skip}
          </Button>
        </>
      }
      tools={print}
      panel={task.writes && <RecipeEditor>{!isLaptop && print}</RecipeEditor>}
      paper={<PrintedCard />}
    />
  );
}
