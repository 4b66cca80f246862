import { expect, test } from 'vitest';
import { callTree } from '../../src/core/callTree';
import { plan } from '../../src/core/plan';
import { reasonOf } from '../../src/core/reason';
import { digits, isUp, mayMove, upTo } from '../referee';
import { WORDS } from '../words';

const { story, why } = WORDS.en;

const frees = ({ at, ahead }, k) => mayMove(at, k) && ahead[0]?.ring === k;
const needs = ({ at, ahead, rings }, k) =>
  rings === k - 1 && isUp(at, k - 1) && ahead.find(({ ring }) => ring >= k - 1)?.ring === k;
const allOn = ({ at }, k) => at.endsWith('1'.repeat(k));
const allOff = ({ at }, k) => at.endsWith('0'.repeat(k));
const onAgain = (facts, k) =>
  allOn(facts, k) && facts.ahead.some(({ after }) => facts.text(after).endsWith('0'.repeat(k)));

/** For each wording, whether it is true once the call has ended at a position, with these moves to come. */
const CLAIMS = [
  // Under a move.
  [/^so that ring (\d) can move$/, frees],
  [/^since ring (\d) needs ring \d on$/, needs],
  [/^so that 1.to.(\d) are all on again$/, onAgain],
  [/^so that 1.to.(\d) are all on$/, allOn],
  [/^since ring (\d) is done$/, allOff],
  // Beside a bar of the stack.
  [/^ring (\d) needs .* off$/, frees],
  [/^ring (\d) needs ring \d on$/, needs],
  [/^all on again, for clean\((\d)\)$/, onAgain],
  [/^all on first, for clean\((\d)\)$/, allOn],
  [/^ring (\d) is on: now the rest$/, allOn],
  [/^ring (\d) is done: now the rest$/, allOff],
  [/^to reach the goal$/, () => true],
];

/** Gives the wordings that were used. */
function checkReasons(size, start, goal) {
  const way = plan(size, start, goal);
  const text = (position) => digits(size, position);
  return callTree(way).flatMap(({ call, end }) => {
    const reason = reasonOf(way, call);
    const underMove = /(?<=, ).*(?=\.$)/.exec(story.underMove({ ...call, reason })) ?? [];
    const facts = {
      at: text(way.moves[end - 1].after),
      ahead: way.moves.slice(end),
      rings: call.rings,
      text,
    };
    return [...underMove, why.reason(reason)].map((said) => {
      const [wording, holds] = CLAIMS.find(([claim]) => claim.test(said));
      if (!holds(facts, Number(wording.exec(said)[1])))
        throw new Error(`${text(start)} to ${text(goal)}, move ${end}: ${said}`);
      return said;
    });
  });
}

test.each(upTo(9))('every reason for %i rings is true by the rule, both ways', (size) => {
  for (const [start, goal] of [
    [2 ** size - 1, 0],
    [0, 2 ** size - 1],
  ]) {
    const said = checkReasons(size, start, goal);
    expect(said.filter((reason) => reason === 'to reach the goal')).toHaveLength(1);
  }
});

test('so is every reason from any start of six rings to any goal, which may cut it short', () => {
  const said = upTo(64 * 64).flatMap((pair) => checkReasons(6, (pair - 1) >> 6, (pair - 1) % 64));
  expect(CLAIMS.filter(([claim]) => !said.some((reason) => claim.test(reason)))).toEqual([]);
});
