import { begin } from './jump';
import { preferredLanguage } from './language';
import { ownSitting } from './lesson';
import { readLink, writeLink } from './link';
import type { Saved } from './saved';
import { INITIAL_STATE, type Notice, type State, type StorageProblem } from './state';

/** All that the page knows as it opens. */
export interface Arrival {
  readonly query: string;
  readonly saved: Saved;
  readonly storageProblem: StorageProblem | null;
  /**
   * What this very tab last saved, when it is being reloaded. It outranks the address, which may
   * lag behind the run, and the shared save, which another tab may have written since.
   */
  readonly reloaded: Saved | null;
  readonly browserLanguages: readonly string[];
}

export function openingState(arrival: Arrival): State {
  const { saved, reloaded, storageProblem: problem } = arrival;
  const link = readLink(arrival.query);
  const own = reloaded?.sitting ? reloaded : saved;
  const restored: State = {
    ...INITIAL_STATE,
    ...own.sitting,
    discarded: own.discarded,
    settings: own.settings,
    bests: saved.bests,
    tab: link.tab ?? INITIAL_STATE.tab,
    linkLanguage: link.language,
    browserLanguage: preferredLanguage(arrival.browserLanguages),
    notices: [
      ...link.errors.map((error): Notice => ({ kind: 'link', error })),
      ...(problem ? [{ kind: 'storage', problem } as const] : []),
    ],
  };
  if (reloaded?.sitting) return restored;

  const counting = link.counting ?? saved.settings.counting;
  const opened = { ...restored, settings: { ...saved.settings, counting } };
  if (!link.run) return opened;
  const isOwnLink =
    saved.sitting !== null &&
    writeLink(link.run, counting) === writeLink(saved.sitting.run, saved.settings.counting);
  return isOwnLink ? opened : begin(opened, link.run, 'watch');
}

export function savedOf(state: State): Saved {
  const { run, mode, discarded } = ownSitting(state);
  return { sitting: { run, mode }, discarded, settings: state.settings, bests: state.bests };
}

/** The link that Share gives. It leaves the language to whoever opens it. */
export function shareQuery(state: State): string {
  return writeLink(ownSitting(state).run, state.settings.counting, state.tab);
}

export function addressQuery(state: State): string {
  return shareQuery(state) + (state.linkLanguage ? `&lang=${state.linkLanguage}` : '');
}
