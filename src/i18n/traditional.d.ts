/** The Simplified dictionary, as build/chinesePlugin.ts converts it. */
declare module '*?traditional' {
  export const zhHans: import('./en').Words;
  export const explanations: typeof import('./en/explanations').explanations;
  export const learn: import('./en/learn').LearnWords;
}
