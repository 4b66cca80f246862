/** The one list of languages. The type checker asks for the dictionary and name of each. */
export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language that serves a tag such as en-GB, zh_TW or zh-Hans-HK. */
export function languageOf(tag: string): Language | null {
  const [base, ...rest] = tag.toLowerCase().split(/[-_]/);
  if (base !== 'zh' && base !== 'cmn' && base !== 'yue') {
    return LANGUAGES.find((language) => language === base) ?? null;
  }
  // The script outranks the region.
  if (rest.includes('hans')) return 'zh-Hans';
  const traditional = rest.some((part) => ['hant', 'cht', 'tw', 'hk', 'mo'].includes(part));
  return traditional || base === 'yue' ? 'zh-Hant' : 'zh-Hans';
}

export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(languageOf).find((language) => language !== null) ?? 'en';
}
