/**
 * The page is upright unless one of these says otherwise. A style sheet names one as
 * `@media (--laptop)`. They are in em, so that large text gets the layout of a small screen.
 */
export const LAYOUTS = {
  laptop: '(min-width: 60em) and (min-height: 32.5em)',
  /** A laptop with room for the dock's setup, steps and tools in one row. */
  wide: '(min-width: 80em) and (min-height: 32.5em)',
  sideways: '(min-width: 35em) and (max-height: 32.49em)',
  /** Large text on a phone, where rows have to wrap. */
  cramped: '(max-width: 19.9em)',
};
