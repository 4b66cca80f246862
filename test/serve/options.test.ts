import { expect, test } from 'vitest';
import { explainListenError, readOptions } from '../../src/serve/options';

test('serves this computer alone unless told otherwise', () => {
  expect(readOptions([])).toEqual({ help: false, host: '127.0.0.1', port: 8341 });
  expect(readOptions(['--port=0', '--host', '::1'])).toMatchObject({ host: '::1', port: 0 });
});

test.each([
  [['--port', 'abc'], '--port must be a whole number from 0 to 65535, not "abc"'],
  [['--port', '70000'], 'not "70000"'],
  [['--port'], '--port'],
  [['--host', ''], '--host needs an address'],
  [['--open'], "Unknown option '--open'"],
  [['now'], "Unexpected argument 'now'"],
])('%j is refused by name', (args, message) => {
  expect(() => readOptions(args)).toThrow(message);
});

test('a host that is not this computer is explained', () => {
  const options = readOptions(['--host', 'elsewhere']);
  expect(explainListenError({ code: 'ENOTFOUND' }, options)).toContain(
    '"elsewhere" is not an address',
  );
});
