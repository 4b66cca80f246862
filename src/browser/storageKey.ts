/** In a file of its own, so that the first-paint script can have it without the store. */
export const STORAGE_KEY = 'chinese-rings';
