import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as following from '../../src/store/following';
import * as hands from '../../src/store/hands';
import { bringBack, forgetDiscarded } from '../../src/store/jump';
import { leaveLesson, turnLessonTo } from '../../src/store/lesson';
import { readLink, writeLink } from '../../src/store/link';
import * as matching from '../../src/store/matching';
import { savedOf } from '../../src/store/opening';
import * as playback from '../../src/store/playback';
import { positionOf } from '../../src/store/run';
import { readSaved, writeSaved } from '../../src/store/saved';
import { selectCounting, selectList, selectMade, selectMotion } from '../../src/store/selectors';
import * as setup from '../../src/store/setup';
import { act } from '../../src/store/store';
import { digits, neighbours, search } from '../referee';
import { arrive, now } from './driver';

const between = (min, max) => fc.integer({ min, max });
const direction = fc.constantFrom('on', 'off');
const doing = (transition, ...args) => fc.tuple(fc.constant(transition), ...args);

const anyAction = fc.oneof(
  { weight: 14, arbitrary: doing(hands.pressRing, between(1, 4)) },
  ...[
    ...Object.values(following),
    ...[playback.stepForward, playback.stepBack, playback.togglePlay, playback.land],
    ...[playback.goToEnd, playback.reset, playback.holdScrubber, playback.releaseScrubber],
    ...[hands.pressPair, hands.hint, hands.toggleTrying, hands.countSecond],
    ...[matching.startMatching, matching.cancelMatching, matching.reverseDraft],
    ...[matching.applyDraft, matching.applyTyped, bringBack, forgetDiscarded, leaveLesson],
    setup.startAfresh,
  ].map((transition) => doing(transition)),
  doing(playback.seek, between(-1, 30)),
  doing(playback.seekSingle, between(0, 30)),
  doing(playback.advance, between(1, 5)),
  doing(playback.setSpeed, between(-1, 10)),
  doing(setup.setRings, between(1, 6)),
  doing(setup.setDirection, direction),
  doing(
    setup.startAtRandom,
    between(0, 99).map((draw) => draw / 100),
  ),
  doing(setup.setReducedMotion, fc.boolean()),
  doing(setup.changeSettings, fc.record({ counting: fc.constantFrom('single', 'paired') })),
  doing(matching.typeDraft, fc.stringMatching(/^[013]{0,5}$/)),
  doing(matching.setDraftRings, between(1, 6)),
  doing(matching.setDraftDirection, direction),
  doing(turnLessonTo, between(0, 5)),
);

const searches = new Map();
function fewest(from, to, counting) {
  if (!searches.has(to + counting)) searches.set(to + counting, search(to, counting));
  return searches.get(to + counting).get(from);
}

function check(state) {
  const { rings, start, goal } = state.run.route;
  const text = (position) => digits(rings, position);
  const counting = selectCounting(state);
  const { moves } = selectList(state);
  const made = selectMade(state);
  const here = positionOf(state.run);

  const positions = [start, ...moves.map(({ after }) => after)].map(text);
  const legal = moves.every((_, at) =>
    neighbours(positions[at], counting).includes(positions[at + 1]),
  );
  expect([legal, positions[made], positions.at(-1)]).toEqual([true, text(here), text(goal)]);
  expect(moves.length - made).toBe(fewest(text(here), text(goal), counting));

  const motion = selectMotion(state);
  if (motion) expect(motion.kind === 'preview' ? motion.move.before : motion.move.after).toBe(here);

  const link = readLink(writeLink(state.run, counting));
  expect([link.counting, link.run.route.rings, positionOf(link.run), link.run.route.goal]).toEqual([
    counting,
    rings,
    here,
    goal,
  ]);

  const saved = writeSaved(savedOf(state));
  const reading = readSaved(saved);
  expect([reading.problem, writeSaved(reading)]).toEqual([null, saved]);
  expect(reading.sitting.run.route.singles.length).toBe(
    savedOf(state).sitting.run.route.singles.length,
  );
}

test('after any actions, each move is legal, the way ahead is shortest, and links and saves round-trip', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { minLength: 20, maxLength: 60 }), (actions) => {
      arrive('?rings=4');
      for (const [transition, ...args] of actions) {
        act(transition, ...args);
        check(now());
      }
    }),
    { seed: 341, numRuns: 400 },
  );
});
