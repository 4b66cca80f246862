// In a file of their own, since the script that runs before the first paint needs nothing else.

/** Each record's key in storage is this and the record's name. */
export const KEY_PREFIX = 'chinese-rings/';

/** Where earlier releases saved. */
export const EARLIER_KEYS = ['chinese-rings', 'chinese-rings-supplement'] as const;
