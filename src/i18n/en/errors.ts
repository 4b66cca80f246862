import type { PositionError } from '../../core/typedPosition';
import type { LinkError } from '../../saved/link';
import { capital, count } from './phrases';

export function positionError(error: PositionError): string {
  switch (error.code) {
    case 'empty':
      return 'Nothing was typed. List the rings that are on, as in 3 2 1.';
    case 'tooLong':
      return `A position has at most ${error.limit} characters.`;
    case 'wrongLength':
      return `That is ${count(error.digits, 'digit')} for ${count(error.rings, 'ring')}.${error.digits === 1 ? ' For all off, write “off”.' : ' Each ring needs a 0 or a 1.'}`;
    case 'tooManyDigits':
      return `That is ${error.digits} digits, and the toy has at most 9 rings.`;
    case 'badDigit':
      return `Digit ${error.place} is a ${error.digit}. Use only 1 for on and 0 for off.`;
    case 'noSuchRing':
      return `There is no ring ${error.ring} on a toy of ${count(error.rings, 'ring')}.`;
    case 'ringCount':
      return `${capital(count(error.rings, 'ring'))} is the size of a toy. List the rings that are on, as in 3 2 1.`;
    case 'howMany':
      return `“${error.text}” may mean how many. Say which, as in “rings 3 and 1 on”.`;
    case 'namedTwice':
      return `Ring ${error.ring} is named twice.`;
    case 'range':
      return `“${error.text}” could be two rings or a range. List each ring that is on.`;
    case 'pattern':
      return `“${error.text}” could be a pattern or a range. List each ring that is on.`;
    case 'notAPosition':
      return `“${error.text}” is not a position. List the rings that are on, as in 3 2 1.`;
  }
}

export function accepted(error: LinkError): string {
  if ('cause' in error) return `a position. ${positionError(error.cause)}`;
  if ('least' in error) return `a whole number from ${error.least} to ${error.most}.`;
  return `${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(error.words)}.`;
}
