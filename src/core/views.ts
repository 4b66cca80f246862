/** The set views of the toy. The first is home. */
export const VIEWS = ['side', 'above', 'tip'] as const;

export type View = (typeof VIEWS)[number];
