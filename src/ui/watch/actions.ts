import { ChevronLast, ChevronLeft, ChevronRight, RotateCcw } from 'lucide-react';
import { reset, togglePlay } from '../../store/playback';
import { selectAtStart, selectFinished, selectSolved } from '../../store/selectors';
import { showNextMove } from '../../store/showHow';
import { retrace, selectLineIndex, selectLinesAhead, stepOn } from '../../store/watch/lines';
import { goToEnd, nudgeSpeed, selectShowsWhy, selectTab } from '../../store/watch/watch';
import { selectLooks } from '../../store/navigation';
import { BACK, FORWARD, PRESS_RING, does, viewActions, type Action } from '../keys/actions';
import { closePanel } from './Tabs';

export const actions = {
  togglePlay: { keys: [' '], label: (w) => w.keys.playOrPause, act: does(togglePlay) },
  stepForward: {
    keys: FORWARD,
    label: (w) => w.controls.stepForward,
    brief: (w) => w.controls.brief.forward,
    icon: ChevronRight,
    idle: (state) => selectFinished(state) && selectLinesAhead(state) === 0,
    act: does(stepOn),
    repeats: true,
  },
  stepBack: {
    keys: BACK,
    label: (w) => w.controls.stepBack,
    brief: (w) => w.controls.brief.back,
    icon: ChevronLeft,
    idle: (state) => selectAtStart(state) && selectLineIndex(state) <= 0,
    act: does(retrace),
    repeats: true,
  },
  reset: { keys: ['Home'], label: (w) => w.controls.reset, icon: RotateCcw, act: does(reset) },
  goToEnd: {
    keys: ['End'],
    label: (w) => w.controls.goToEnd,
    brief: (w) => w.controls.brief.end,
    icon: ChevronLast,
    idle: (state) => selectSolved(state) && selectLinesAhead(state) === 0,
    act: does(goToEnd),
  },
  slower: { keys: ['−'], label: (w) => w.keys.slower, act: does(nudgeSpeed, -1), repeats: true },
  faster: { keys: ['+'], label: (w) => w.keys.faster, act: does(nudgeSpeed, 1), repeats: true },
  showHow: { keys: ['H'], label: (w) => w.show.start, act: does(showNextMove) },
  pressRing: PRESS_RING,
  ...viewActions(true, (state) => !selectShowsWhy(state)),
  closePanel: {
    keys: ['Escape'],
    label: (w) => w.tabs.close,
    when: (state) => selectTab(state) !== null && selectLooks(state) === 0,
    act: closePanel,
  },
} satisfies Record<string, Action>;
