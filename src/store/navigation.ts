// What is asked of whichever screen is showing.

import { pairFrom } from '../core/counting';
import { moveBetween } from '../core/move';
import { writeQuery, type Link } from '../saved/link';
import { toggleObstacle } from './moves';
import { inMotion, pause } from './playback';
import { enter, forgetLastScreen } from './runs';
import { SCREENS, selectRules, type ScreenName } from './screens';
import { selectPosition, selectRings } from './selectors';
import { pauseShown, stopShowing } from './showHow';
import { atRest, type State } from './state';

/** For when something covers the screen, whose steps would go by unseen. */
export function pauseScreen(state: State): State {
  return selectRules(state).pause?.(state) ?? state;
}

export function pauseEverything(state: State): State {
  return pause(pauseShown(pauseScreen(state)));
}

export function openScreen(state: State, name: ScreenName, link?: Partial<Link>): State {
  if (name === state.screen.name) return state;
  return SCREENS[name].open(selectRules(state).leave?.(state) ?? state, link);
}

/** Closes a screen that can be closed, and returns to the one before it. */
export function goBack(state: State): State {
  const closed = selectRules(state).close?.(state);
  const previous = closed?.behind[0];
  return previous ? forgetLastScreen(enter(closed, previous)) : state;
}

export function openDialog(state: State, dialog: State['dialog']): State {
  return { ...pauseScreen(state), dialog };
}

/** How many close looks lie over the screen, one within another. */
export function selectLooks({ showing, feedback }: State): number {
  if (showing) return showing.call && showing.isClose ? 2 : 1;
  return feedback?.kind === 'refusal' && feedback.looksClosely ? 1 : 0;
}

/** Escape leaves the innermost thing. */
export function escape(state: State): State {
  if (selectLooks(state) > 0) return state.showing ? stopShowing(state) : toggleObstacle(state);
  return (selectRules(state).escape ?? goBack)(state);
}

export function pressRing(state: State, ring: number): State {
  const rules = selectRules(state);
  return rules.pressRing && ring <= selectRings(state) ? rules.pressRing(state, ring) : state;
}

/** `ring` is null for a press beside the rings. In Show me how a touch only turns the toy. */
export function pressToy(state: State, ring: number | null): State {
  if (state.showing) return state;
  return selectRules(state).pressPicture?.(state) ?? (ring ? pressRing(state, ring) : state);
}

/** Two presses, drawn as one motion. */
export function pressPair(state: State): State {
  const before = selectPosition(state);
  const rings = pairFrom(selectRings(state), before);
  if (rings.length === 0) return { ...atRest(state), feedback: { kind: 'unpaired' } };
  const pressed = rings.reduce(pressRing, state);
  if (pressed === state) return state;
  const move = moveBetween(before, selectPosition(pressed));
  return { ...pressed, playback: inMotion(state, { move, kind: 'byHand' }).playback };
}

/** The address that follows the run. */
export function addressQuery(state: State): string {
  return writeQuery({ ...selectRules(state).address(state), lang: state.asked.language ?? null });
}

/** The link that Share gives, which names no language. */
export function shareQuery(state: State): string {
  const { shared, address } = selectRules(state);
  return writeQuery((shared ?? address)(state));
}
