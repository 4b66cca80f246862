export function usesTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** False where the clipboard is missing or refused, as in some in-app browsers. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export type Sharing = 'shared' | 'copied' | 'failed';

/** A phone's own share sheet, or else the clipboard. */
export async function shareLink(url: string): Promise<Sharing> {
  if (usesTouch() && 'share' in navigator) {
    try {
      await navigator.share({ title: document.title, url });
      return 'shared';
    } catch (error) {
      // Neither closing the sheet nor a second tap while it is open is a failure.
      const name = error instanceof DOMException && error.name;
      if (name === 'AbortError' || name === 'InvalidStateError') return 'shared';
    }
  }
  return (await copyText(url)) ? 'copied' : 'failed';
}
