// Which run opens, which is kept and which is offered back. Where two places could be meant, the
// likelier opens and the other is offered. test/store/places.test.ts is the table of cases.

import type { Counting } from '../core/counting';
import { distance } from '../core/gray';
import { draftPosition, matches, runOfDraft, type Draft } from './draft';
import {
  RUN_SCREENS,
  covers,
  holdsWork,
  isOwnLink,
  isSamePlace,
  isSamePuzzle,
  losesWork,
  markOf,
  puzzleOf,
  type Place,
  type RunScreen,
} from './place';
import { hasEnteredStart, isFinished, positionOf, type Run } from './run';

export interface SavedPlaces {
  /** Last touched first. Only a move, an undo or an entered position touches a run. */
  readonly runs: readonly Place[];
  /** What Bring it back restores on each screen. */
  readonly offers: Readonly<Record<RunScreen, Place | null>>;
  readonly draft: Draft | null;
}

export interface Places extends SavedPlaces {
  /** This tab's run on each screen. It joins `runs` once it is touched. */
  readonly open: { readonly watch: Run; readonly game: Run | null; readonly guide: Run | null };
}

const MOST_EARLIER_RUNS = 10;

export function latestOn(runs: readonly Place[], screen: RunScreen): Place | undefined {
  return runs.find((place) => place.screen === screen);
}

export function openOn({ open }: Places, screen: RunScreen): Place | null {
  const run = open[screen];
  return run && { screen, run };
}

/** The latest of each screen and of each level stay. Of the rest, those with the most work do. */
function pruned(all: readonly Place[]): readonly Place[] {
  const slotOf = ({ screen, run }: Place): string | number =>
    screen === 'game' ? run.route.rings : screen;
  const latest = all.filter((place) => all.find((it) => slotOf(it) === slotOf(place)) === place);
  const earlier = all
    .filter((place) => !latest.includes(place) && holdsWork(place))
    .toSorted((a, b) => b.run.byHand.length - a.run.byHand.length)
    .slice(0, MOST_EARLIER_RUNS);
  // Without the game that took its place, one that was reset would come back.
  const successors = earlier.map((place) => all.find((it) => isSamePuzzle(it, place)));
  return all.filter((place) => [...latest, ...earlier, ...successors].includes(place));
}

function keep(runs: readonly Place[], touched: Place): readonly Place[] {
  return pruned([{ ...touched }, ...runs.filter((place) => !covers(touched, place))]);
}

function shown<P extends Places>(places: P, { screen, run }: Place): P {
  return { ...places, open: { ...places.open, [screen]: run } };
}

export function offer<P extends Places>(places: P, screen: RunScreen, place: Place | null): P {
  if (places.offers[screen] === place) return places;
  return { ...places, offers: { ...places.offers, [screen]: place } };
}

/** The open run has moved on, or back, by its person's own step. A hand move ends the offer. */
export function advance<P extends Places>(places: P, next: Place): P {
  const before = openOn(places, next.screen);
  const others = places.runs.filter((place) => !before || !isSamePlace(place, before));
  const moved = { ...shown(places, next), runs: keep(others, next) };
  const byHand = next.run.byHand.length > (before?.run.byHand.length ?? 0);
  return byHand ? offer(moved, next.screen, null) : moved;
}

/** Saves a hint or the time with the open run, and does not touch it. */
export function annotate<P extends Places>(places: P, noted: Place): P {
  const index = places.runs.findIndex((place) => isSamePlace(place, noted));
  if (index < 0) return advance(places, noted);
  return { ...shown(places, noted), runs: places.runs.with(index, noted) };
}

/** Opens another run. If that loses a person's work, the work is kept and offered. */
export function replace<P extends Places>(places: P, next: Place): P {
  const { screen } = next;
  const [left, offered] = [openOn(places, screen), places.offers[screen]];
  // A level keeps its game, so going to another sets nothing aside.
  if (left && screen === 'game' && left.run.route.rings !== next.run.route.rings) {
    return { ...shown(places, next), runs: keep(places.runs, next) };
  }
  if (left && losesWork(left, next) && !(offered && covers(offered, left))) {
    const runs = keep(keep(places.runs, left), next);
    return offer({ ...shown(places, next), runs }, screen, left);
  }
  // A lesser part of what is on offer is not worth keeping beside it.
  const isSpare = (place: Place): boolean =>
    !!left &&
    isSamePlace(place, left) &&
    holdsWork(left) &&
    !(offered && isSamePlace(left, offered));
  const others = places.runs.filter((place) => !isSpare(place));
  const stillOffered = offered && !covers(next, offered) ? offered : null;
  return offer({ ...shown(places, next), runs: keep(others, next) }, screen, stillOffered);
}

/** The games to go on with, latest first: not one that a later game of its puzzle has replaced. */
export function unfinishedGames({ runs }: Places): Run[] {
  return runs
    .filter((place) => place.screen === 'game' && !isFinished(place.run))
    .filter((place) => runs.find((it) => isSamePuzzle(it, place)) === place)
    .map(({ run }) => run);
}

/** Rings have been entered, which makes the draft later than every run. */
export function enter<P extends Places>(places: P, draft: Draft): P {
  const known = RUN_SCREENS.flatMap((on) => [latestOn(places.runs, on), openOn(places, on)]);
  const after = [...new Set(known.flatMap((place) => (place ? [markOf(place)] : [])))];
  return offer({ ...places, draft: { ...draft, after } }, 'guide', null);
}

/** An older release did not note the order, and put a draft before its guide. */
function isLater({ after }: Draft, place: Place): boolean {
  return after?.includes(markOf(place)) ?? place.screen === 'guide';
}

/** Leaves the draft for the guide, and offers a guide from its rings. */
export function setDraftAside<P extends Places>(places: P): P {
  const { draft, open } = places;
  if (!draft) return places;
  const without = { ...places, draft: null };
  if (open.guide && matches(draft, open.guide)) return without;
  return offer(without, 'guide', { screen: 'guide', run: runOfDraft(draft) });
}

/** Of a guide and a draft, whichever was touched last leads, and the other is offered. */
export function weighDraft<P extends Places>(places: P): P {
  const [{ draft }, guide] = [places, openOn(places, 'guide')];
  if (!draft || !guide) return places;
  if (!isLater(draft, guide)) return setDraftAside(places);
  return holdsWork(guide) && !matches(draft, guide.run) ? offer(places, 'guide', guide) : places;
}

/** The screen that was touched last. A draft is the guide's. */
export function lastTouched({ runs: [last], draft }: Places): RunScreen {
  return draft && (!last || isLater(draft, last)) ? 'guide' : (last?.screen ?? 'watch');
}

/** A short name for what was touched last, by which Learn can tell that it was touched later. */
export function lastMark({ runs: [last], draft }: SavedPlaces): string {
  return `${last && markOf(last)} ${draft && draftPosition(draft)}`;
}

export interface LinkedRun {
  readonly screen: RunScreen | null;
  readonly run: Run;
  readonly counting: Counting;
}

/** What is known of the first release, whose links named no screen. */
export interface Inheritance {
  readonly runs: readonly Place[];
  /** The puzzles of its guides, whose tabs and links may have gone on since. */
  readonly guides: readonly string[];
}

/** The saved run whose own address a link is, or else the link's run on the likeliest screen. */
function placeOfLink({ runs }: Places, link: LinkedRun, inherited: Inheritance): Place {
  const { screen, run, counting } = link;
  const ownAmong = (places: readonly Place[], on?: RunScreen): Place | undefined =>
    places.find((it) => it.screen === (on ?? it.screen) && isOwnLink(it.run, run, counting));
  if (screen === 'game') return { screen, run };
  if (screen) return ownAmong(runs, screen) ?? { screen, run };

  const [watched, guided]: [Place, Place] = [
    { screen: 'watch', run },
    { screen: 'guide', run },
  ];
  const has = (puzzle: Place): boolean => runs.some((it) => isSamePuzzle(it, puzzle));
  const wasGuide = run.cursor > 0 && !has(watched) && inherited.guides.includes(puzzleOf(guided));
  return (
    ownAmong(runs, 'watch') ??
    ownAmong(
      runs.filter((it) => holdsWork(it) && it.run.cursor > 0),
      'guide',
    ) ??
    ownAmong(inherited.runs) ??
    (wasGuide ? guided : watched)
  );
}

/** What opens and what is offered, when a run of the link's puzzle is saved. */
function choose(runs: readonly Place[], linked: Place): [Place, Place?] {
  const saved = runs.find((place) => isSamePuzzle(place, linked));
  if (!saved || runs.includes(linked) || linked.screen === 'watch') return [linked];
  if (linked.run.rival) return holdsWork(saved) ? [linked, saved] : [linked];
  // A won game's address is also its reload's.
  if (isFinished(saved.run)) return [saved === latestOn(runs, 'game') ? saved : linked];
  const left = ({ run }: Place): number => distance(positionOf(run), run.route.goal);
  if (linked.screen === 'game' || left(saved) === left(linked)) return [saved];
  return left(saved) < left(linked) ? [saved, linked] : [linked, saved];
}

/** Opens a link. Its run is kept at once if it would be hard to come by again. */
export function openLinked<P extends Places>(
  places: P,
  link: LinkedRun,
  inherited: Inheritance,
): [P, RunScreen] {
  const { runs } = places;
  const [opened, other] = choose(runs, placeOfLink(places, link, inherited));
  const { screen } = opened;
  const displaced = latestOn(runs, screen);
  // Hand moves that are on offer outrank a run that was only opened.
  const outranked = displaced?.run.byHand.length === 0 && places.offers[screen]?.run.byHand.length;
  const keepsItsLevel = screen === 'game' && displaced?.run.route.rings !== opened.run.route.rings;
  const offered =
    other ??
    (displaced && !outranked && !keepsItsLevel && losesWork(displaced, opened) && displaced);
  const isKept =
    !runs.includes(opened) &&
    (opened.run.rival || holdsWork(opened) || hasEnteredStart(opened.run));
  const next = { ...shown(places, opened), runs: isKept ? keep(runs, opened) : runs };
  return [offered ? offer(next, screen, offered) : next, screen];
}

/**
 * Lays what this tab has changed since `base` over what other tabs have saved since then. Where
 * both moved the same run, this tab's leads and the other's is offered.
 */
export function merge(base: SavedPlaces, ours: SavedPlaces, theirs: SavedPlaces): SavedPlaces {
  const twin = (runs: readonly Place[], place: Place): Place | undefined =>
    runs.find((other) => isSamePlace(other, place));
  const added = ours.runs.filter((place) => !base.runs.includes(place));
  const notes = added.filter((place) => (twin(base.runs, place) ?? place).run !== place.run);
  const touched = added.filter((place) => !notes.includes(place));
  const standing = theirs.runs
    .filter((place) => twin(ours.runs, place) || !twin(base.runs, place))
    .map((place) => twin(notes, place) ?? place);
  // A tab of an older release keeps fewer runs, and has not meant to end the others.
  const dropped = ours.runs.filter(
    (place) =>
      holdsWork(place) && ![...theirs.runs, ...touched].some((it) => isSamePuzzle(it, place)),
  );
  const offerOn = (screen: RunScreen): Place | null =>
    standing.find(
      (place) =>
        place.screen === screen &&
        !twin(base.runs, place) &&
        touched.some((own) => isSamePuzzle(own, place) && losesWork(place, own)),
    ) ?? (ours.offers[screen] === base.offers[screen] ? theirs : ours).offers[screen];
  return {
    runs: touched.reduceRight<readonly Place[]>(
      keep,
      dropped.length > 0 ? pruned([...standing, ...dropped]) : standing,
    ),
    offers: { watch: offerOn('watch'), game: offerOn('game'), guide: offerOn('guide') },
    draft: (ours.draft === base.draft ? theirs : ours).draft,
  };
}

/** This tab's runs, caught up with the moves that other tabs have made in the same puzzles. */
export function catchUp(places: Places, runs: readonly Place[], inView: RunScreen): Places['open'] {
  function counterpart(screen: RunScreen, among: readonly Place[]): Place | undefined {
    const own = openOn(places, screen);
    // Several tabs may show different moments of one solve, and each stays where it was left.
    if (screen === 'watch' && own?.run.byHand.length === 0) return undefined;
    // A win stands, even when its challenge is opened in another tab.
    if (screen === 'game' && screen === inView && own && isFinished(own.run)) return undefined;
    const isInUse = own && (holdsWork(own) || screen === inView);
    return isInUse ? among.find((place) => isSamePuzzle(place, own)) : latestOn(among, screen);
  }
  return RUN_SCREENS.reduce((caught, screen) => {
    const [was, now] = [counterpart(screen, places.runs), counterpart(screen, runs)];
    const isNews = now && !(was && isSamePlace(was, now) && was.run.hinted === now.run.hinted);
    return isNews ? { ...caught, [screen]: now.run } : caught;
  }, places.open);
}
