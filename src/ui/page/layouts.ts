const LAPTOP = '(min-width: 60em) and (min-height: 32.5em)';

/** The page's layouts, as media queries. A style sheet names one as `@media (--laptop)`. */
export const LAYOUTS = {
  /** Room for a panel, or for words, beside the toy. */
  laptop: LAPTOP,
  small: `not all and ${LAPTOP}`,
  /** Room for the tabs in the header too. */
  wide: '(min-width: 76em) and (min-height: 32.5em)',
  /** A phone on its side. */
  sideways: '(min-width: 35em) and (max-height: 32.49em)',
};
