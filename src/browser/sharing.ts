import { usesTouch } from './device';

/** False where the clipboard is missing or refused, as in some in-app browsers. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A phone's own share sheet, or else the clipboard. */
export async function shareLink(url: string): Promise<'shared' | 'copied' | 'failed'> {
  if (usesTouch() && 'share' in navigator) {
    try {
      await navigator.share({ title: document.title, url });
      return 'shared';
    } catch (error) {
      // Closing the sheet is the person's choice, not a failure.
      if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
    }
  }
  return (await copyText(url)) ? 'copied' : 'failed';
}
