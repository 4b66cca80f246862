/** The parts of the hand motion, in the order of taking a ring off. */
export type StageName = 'slideBack' | 'tip' | 'edgewise' | 'slot' | 'flat' | 'slideHome';

export interface Stage {
  readonly name: StageName;
  /** The ring being handled, which changes on the way through a paired move. */
  readonly ring: number;
}
