import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/saved/link';
import { digits } from '../referee';

describe('a link', () => {
  function read(query) {
    const { run, errors } = readLink(query);
    const { rings, start, goal } = run.route;
    return [
      digits(rings, start),
      digits(rings, goal),
      run.cursor,
      ...errors.map(({ parameter }) => parameter),
    ].join(' ');
  }

  test.each(['.', ')', '。', ').', '）。', ',', '”', '!', '%E3%80%82'])(
    'keeps its meaning before %s',
    (mark) => {
      expect(read(`?start=101101100&step=12${mark}`)).toBe('101101100 000000000 12');
      expect(read(`?rings=3&start=[]${mark}`)).toBe('000 111 0');
      expect(readLink(`?rings=3&mode=guide${mark}`).screen).toBe('guide');
    },
  );

  test.each([
    ['start=101101100&step=999', '101101100 000000000 0 step'],
    ['start=10110&goal=x&step=3', '10110 00000 0 goal'],
    ['rings=4&start=x&step=3', '1111 0000 0 start'],
    ['rings=77&start=10110&step=3', '10110 00000 0 rings'],
    ['rings=4&count=x&step=3', '1111 0000 0 count'],
    ['rings=4&step=3&stride=x&mode=x', '1111 0000 3 mode stride'],
    ['rings=9&start=5...', '111111111 000000000 0 start'],
  ])('%s keeps its good values', (query, expected) => {
    expect(read(query)).toBe(expected);
  });
});
