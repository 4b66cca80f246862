/** The parts of the hand motion, named in the order of taking ring n off. */
export type StageName =
  /** The bar is drawn back. */
  | 'slideBack'
  /** Rings n and n − 1 are lifted over the tip. */
  | 'tip'
  /** The bar slides forward under them. */
  | 'slideUnder'
  /** Ring n is stood on edge. */
  | 'edgewise'
  /** Ring n drops through the slot, while ring n − 1 goes back on. */
  | 'slot'
  /** Ring n is turned flat. */
  | 'flat'
  /** The bar slides home. */
  | 'slideHome';

export interface Stage {
  readonly name: StageName;
  /** The ring being handled, which changes on the way through a paired move. */
  readonly ring: number;
}
