import * as v from 'valibot';

export const Fields = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof Fields>;

export function fieldsOf(data: unknown): Fields {
  return v.is(Fields, data) ? data : {};
}

function withScreen(data: unknown): Fields | null {
  if (data === null) return null;
  const { mode, ...run } = fieldsOf(data);
  return { ...run, screen: mode === 'follow' ? 'guide' : mode };
}

/**
 * Version 1 had one run, whose `mode` is now its screen, and one run set aside. This only reshapes
 * the data, which is then checked as any other.
 */
export function fromVersion1({ run, discarded, settings, bests }: Fields): Fields {
  const [last, setAside] = [withScreen(run), withScreen(discarded)];
  const screen = typeof last?.screen === 'string' ? last.screen : 'watch';
  return {
    version: 2,
    runs: [last, setAside].filter((kept) => kept !== null),
    offers: { [screen]: setAside },
    draft: null,
    settings,
    bests,
  };
}
