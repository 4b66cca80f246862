// What the build's plugins need to know of its output.

import { createHash } from 'node:crypto';

/** The chunk that holds each language's words. */
export const DICTIONARY_CHUNKS = { en: 'en', 'zh-Hans': 'zhHans', 'zh-Hant': 'zhHant' };

export function inlineCode(html: string, tag: 'script' | 'style'): string[] {
  // A browser hashes the text as parsed, with a Windows checkout's line ends made plain.
  return (
    html.replaceAll('\r\n', '\n').match(new RegExp(`(?<=<${tag}>).*?(?=</${tag}>)`, 'gs')) ?? []
  );
}

/** In the form that both a security policy and an integrity check take. */
export function hashOf(content: string | Buffer): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
