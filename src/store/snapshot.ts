// A tab as text, so that a reload has nothing to guess.

import * as v from 'valibot';
import { version } from '../../package.json';
import type { Run } from '../run/run';
import { readRun, writeRun } from '../saved/runForm';
import { SCREENS } from './screens';
import type { TabState } from './state';

/** What a reload ends: Hands-free, a close look, and the line that Why had stepped to. */
const PASSING = ['handsFree', 'looksClosely', 'line'];
const RUNS = ['run', 'offer'];

export function tabOf(state: TabState): TabState {
  const { screen, behind, offer, asked, toyChosen, feedback, notices } = state;
  return { screen, behind, offer, asked, toyChosen, feedback, notices };
}

export function writeSnapshot(state: TabState): string {
  return JSON.stringify({ version, ...tabOf(state) }, (key, value: Run | null) => {
    if (PASSING.includes(key)) return undefined;
    return value && RUNS.includes(key) ? [value.id, writeRun(value)] : value;
  });
}

function reviveRun(key: string, value: unknown): unknown {
  if (!value || !RUNS.includes(key)) return value;
  const run = readRun(...v.parse(v.tuple([v.string(), v.unknown()]), value));
  if (!run) throw new Error('A run breaks the rule');
  return run;
}

/** Only the release that wrote a snapshot reads it, so the rest of its shape can be trusted. */
const Known = v.object({
  version: v.literal(version),
  screen: v.object({ name: v.picklist(Object.keys(SCREENS)) }),
});

const Snapshot = v.pipe(
  v.string(),
  v.parseJson({ reviver: reviveRun }),
  v.custom<TabState>((data) => v.is(Known, data)),
);

export function readSnapshot(text: string | null): TabState | null {
  const { success, output } = v.safeParse(Snapshot, text);
  return success ? tabOf(output) : null;
}
