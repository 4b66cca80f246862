export const VIEWS = ['side', 'above', 'tip'] as const;
export type View = (typeof VIEWS)[number];
