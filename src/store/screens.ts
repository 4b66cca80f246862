import { RUN_SCREENS, type RunScreen } from '../run/run';

export const SCREEN_NAMES = [...RUN_SCREENS, 'match', 'lost', 'learn'] as const;
export type Screen = (typeof SCREEN_NAMES)[number];

interface ScreenRow {
  /**
   * The run that it shows, which also decides the button that is lit in the header. Learn has a toy
   * of its own.
   */
  readonly run: RunScreen | null;
  /** What a press on a ring does. The guide follows a real toy, so a stray touch moves nothing. */
  readonly rings: 'moves' | 'matches' | null;
  /**
   * What becomes of the moves ahead: Play makes them, the guide points to each, or they are hidden.
   */
  readonly ahead: 'played' | 'pointed' | 'hidden';
  /** Back closes it, and returns to the previous screen. */
  readonly closes: boolean;
}

/** What sets the screens apart. Their controls are in ui/page/Page.tsx, their keys in ui/keys. */
export const SCREENS: Readonly<Record<Screen, ScreenRow>> = {
  watch: { run: 'watch', rings: 'moves', ahead: 'played', closes: false },
  game: { run: 'game', rings: 'moves', ahead: 'hidden', closes: false },
  guide: { run: 'guide', rings: null, ahead: 'pointed', closes: false },
  match: { run: 'guide', rings: 'matches', ahead: 'hidden', closes: true },
  lost: { run: 'guide', rings: 'matches', ahead: 'hidden', closes: true },
  learn: { run: null, rings: 'moves', ahead: 'hidden', closes: true },
};
