import type { Plugin } from 'vite';
import { LAYOUTS } from '../ui/page/layouts.ts';

/** Writes out the media queries that style sheets name, so that scripts and styles share them. */
export function layoutsPlugin(): Plugin {
  return {
    name: 'layouts',
    enforce: 'pre',
    transform: {
      filter: { id: /\.css$/ },
      handler: (styles) =>
        Object.entries(LAYOUTS).reduce(
          (done, [name, query]) => done.replaceAll(`@media (--${name})`, `@media ${query}`),
          styles,
        ),
    },
  };
}
