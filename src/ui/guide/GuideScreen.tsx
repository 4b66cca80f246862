import {
  Check,
  ChevronLeft,
  Eye,
  GraduationCap,
  LifeBuoy,
  Minus,
  Plus,
  ScanSearch,
  Volume2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { goalOf } from '../../core/goal';
import { allOn, opposite, uniformity } from '../../core/position';
import {
  changeStride,
  confirmRing,
  confirmShown,
  confirmStep,
  guideOtherWay,
  jumpGuide,
  repeatStep,
  selectChecks,
  selectStep,
  showStep,
  strideBeside,
} from '../../store/guide/guide';
import {
  isLatePress,
  nudgeHandPace,
  selectHandsFree,
  selectSpeaking,
  switchHandsFree,
} from '../../store/guide/handsFree';
import { selectStride } from '../../store/guide/screen';
import { openCorrection } from '../../store/match/matching';
import { openScreen } from '../../store/navigation';
import { selectAtStart, selectFinished, selectNext, selectRun } from '../../store/selectors';
import { selectOutline } from '../../store/speed';
import type { State } from '../../store/state';
import { dispatch, type Transition } from '../../store/store';
import { selectLoose } from '../caption/sayings';
import { useIsLaptop, useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { ActionButton } from '../keys/ActionButton';
import { BACK, DIGITS, FORWARD, does, viewActions, type Action } from '../keys/actions';
import { Stage } from '../page/Stage';
import { Button } from '../parts/Button';
import { PrintButton } from '../print/PrintButton';
import Sheet from '../print/Sheet';
import { closeUpOf, type ToyView } from '../table/toyView';
import { ViewButtons } from '../table/ViewButtons';
import { Counter, Timeline } from '../timeline/Timeline';
import { CheckNotice, GuideCaption } from './GuideCaption';
import { selectCallTold } from './guideText';
import { Pace, useVoice } from './HandsFree';
import styles from './Guide.module.css';

export const actions = {
  confirm: {
    keys: [' ', ...FORWARD],
    label: (w) => w.guide.done,
    icon: Check,
    act: does(confirmStep),
  },
  confirmRing: {
    keys: DIGITS,
    label: (w) => w.keys.ringDone,
    act: (key) => dispatch(confirmRing, Number(key)),
  },
  back: {
    keys: BACK,
    label: (w) => w.controls.stepBack,
    brief: (w) => w.controls.brief.back,
    icon: ChevronLeft,
    idle: selectAtStart,
    act: does(repeatStep),
  },
  toStart: { keys: ['Home'], label: (w) => w.keys.toStart, act: does(jumpGuide, 'start') },
  toEnd: { keys: ['End'], label: (w) => w.controls.goToEnd, act: does(jumpGuide, 'end') },
  showHow: {
    keys: ['H'],
    label: (w) => w.show.start,
    icon: Eye,
    idle: selectFinished,
    act: does(showStep),
  },
  slower: {
    keys: ['−'],
    label: (w) => `${w.guide.handsFree} · ${w.keys.slower}`,
    act: does(nudgeHandPace, -1),
  },
  faster: {
    keys: ['+'],
    label: (w) => `${w.guide.handsFree} · ${w.keys.faster}`,
    act: does(nudgeHandPace, 1),
  },
  ...viewActions(true),
} satisfies Record<string, Action>;

export { confirmShown };

export function toyOf(state: State): Partial<ToyView> {
  const step = selectStep(state);
  const isOnce = selectHandsFree(state) !== null;
  if (!step || selectHandsFree(state) === 'waiting') return { isOnce, glance: null };
  const checks = selectChecks(state);
  const call = !selectLoose(state) && !checks && selectCallTold(state);
  return {
    isOnce,
    pointed: selectNext(state),
    ...(step.call && { marked: allOn(step.call.rings) }),
    ...(call && { bracket: goalOf(selectRun(state).route.plan, call)?.rings }),
    // While the question is asked of the toy itself, all of it shows, and no other position.
    ...(checks
      ? { glance: null }
      : selectStride(state) > 1
        ? { glance: step.after, glanceIs: 'afterwards' }
        : closeUpOf(state)),
  };
}

function StrideButton({ by }: { readonly by: 1 | -1 }): ReactNode {
  const { guide } = useAllWords();
  const size = by > 0 ? 'bigger' : 'smaller';
  const idle = useSelect((state) => !strideBeside(state, by));
  return (
    <Button
      icon={by > 0 ? Plus : Minus}
      label={guide[size]}
      idle={idle}
      onClick={does(changeStride, by)}
    >
      {guide.brief[size]}
    </Button>
  );
}

/** The ending's buttons appear under a finger that may be on its way to Done, next. */
function unlessLate(transition: Transition): () => void {
  return does((state) => (isLatePress(state) ? state : transition(state)));
}

function Track(): ReactNode {
  const outline = useSelect(selectOutline);
  const isPaced = useSelect(selectHandsFree) !== null;
  return (
    <>
      {(useIsLaptop() || !isPaced) && <Timeline outline={outline} />}
      {isPaced && <Pace />}
      <Counter outline={outline} />
    </>
  );
}

export default function GuideScreen(): ReactNode {
  const { guide, list } = useAllWords();
  const { rings, goal } = useSelect((state) => selectRun(state).route);
  const finished = useSelect(selectFinished);
  const speaking = useSelect(selectSpeaking);
  const stride = useSelect(selectStride);
  const checks = useSelect(selectChecks);
  const voiced = useVoice();
  const end = uniformity(rings, goal);
  const another = unlessLate((state) => openScreen(state, 'match'));
  const underWay = {
    setup: (
      <div className={styles.stride}>
        <StrideButton by={-1} />
        <b aria-live="polite">{guide.stride(stride)}</b>
        <StrideButton by={1} />
      </div>
    ),
    main: <ActionButton action={actions.confirm} variant="main" data-once />,
    tools: (
      <Button icon={Volume2} aria-pressed={speaking} data-once onClick={does(switchHandsFree)}>
        {guide.handsFree}
      </Button>
    ),
  };
  const ended = {
    setup: (
      <Button icon={GraduationCap} onClick={unlessLate((state) => openScreen(state, 'learn'))}>
        {guide.learn}
      </Button>
    ),
    main: (
      <Button variant="main" onClick={end ? unlessLate(guideOtherWay) : another}>
        {end ? guide.again[opposite(end)] : guide.another}
      </Button>
    ),
    tools: end && (
      <Button key="another" icon={ScanSearch} onClick={another}>
        {guide.another}
      </Button>
    ),
  };
  const sheet = <Sheet stride={stride} />;
  return (
    <Stage
      {...(finished ? ended : underWay)}
      startCorner={
        <>
          <ViewButtons hasCloseUp />
          <ActionButton action={actions.showHow} variant="tool" />
        </>
      }
      endCorner={<PrintButton name={list.print}>{sheet}</PrintButton>}
      notice={checks && <CheckNotice onNo={does(openCorrection)} />}
      caption={<GuideCaption voiced={voiced} />}
      track={<Track />}
      before={<ActionButton action={actions.back} data-once />}
      after={
        <Button variant="step" icon={LifeBuoy} onClick={does(openCorrection)}>
          {guide.lost}
        </Button>
      }
      paper={sheet}
    />
  );
}
