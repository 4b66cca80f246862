import { parseArgs } from 'node:util';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = 8341;

export const USAGE = `Usage: chinese-rings [--port <number>] [--host <address>]

Serves the Chinese rings page and prints its address.

  --port <number>   from 0 to 65535; 0 picks a free one (default ${DEFAULT_PORT})
  --host <address>  0.0.0.0 lets other devices reach it (default ${DEFAULT_HOST})
  --help            show this`;

export interface Options {
  readonly help: boolean;
  readonly host: string;
  readonly port: number;
}

/** Throws an error whose message names the bad flag. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: DEFAULT_HOST },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  // Node takes an empty host to mean every address, which nobody asked for.
  if (values.host.trim() === '') throw new Error('--host needs an address, such as 127.0.0.1.');
  return { help: values.help, host: values.host, port: Number(values.port) };
}

export function explainListenError(error: NodeJS.ErrnoException, { host, port }: Options): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host "${host}" is not an address of this computer.`;
    default:
      return error.message;
  }
}
