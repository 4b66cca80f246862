/** The Simplified dictionary, as build/chinesePlugin.ts converts it. */
declare module '*?traditional' {
  export const zhHans: import('./en').Words;
  export const later: typeof import('./en/later').later;
  export const learn: import('./en/learn').LearnWords;
}
