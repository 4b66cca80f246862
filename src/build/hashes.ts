import { createHash } from 'node:crypto';

/** In the form that both a security policy and an integrity check take. */
export function hashOf(content: string | Buffer): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

/** The element that allows a page its own origin and its own inline code, and nothing else. */
export function securityPolicy(html: string): string {
  // A browser hashes the text as parsed, with a Windows checkout's line ends made plain.
  const parsed = html.replaceAll('\r\n', '\n');
  const hashes = (tag: 'script' | 'style'): string =>
    Array.from(
      parsed.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')),
      ([, code = '']) => `'${hashOf(code)}'`,
    ).join(' ');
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
