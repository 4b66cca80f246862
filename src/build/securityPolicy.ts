import { hashOf, inlineCode } from './builtSite.ts';

/** The element that allows a page its own origin and its own inline code, and nothing else. */
export function securityPolicy(html: string): string {
  const hashes = (tag: 'script' | 'style'): string =>
    inlineCode(html, tag)
      .map((code) => `'${hashOf(code)}'`)
      .join(' ');
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashes('script')}`,
    `style-src 'self' ${hashes('style')}`,
    ...['img', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`;
}
