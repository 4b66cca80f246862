// What every reader of typed text shares.

/** Folds away what a person cannot see or does not mean: width, case and invisible characters. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .trim();
}

/** As much of a faulty text as a message has room to quote. */
export function excerpt(text: string): string {
  const characters = Array.from(text.trim());
  return characters.length > 24 ? `${characters.slice(0, 23).join('')}…` : text.trim();
}

/** What a sentence leaves on the end of a pasted link. Several dots mean a range, and stay. */
const CLOSING_MARKS =
  /(?<=[^\p{Ps}.。．\s]\s*)(?:[\p{Pe}\p{Pf}"',;:!?，；：！？、]|[.。．](?![.。．]))+$/u;

/** A link's parameters. One that has been through HTML has "&amp;" for "&", perhaps more than once. */
export function parametersOf(query: string): Map<string, string> {
  return new Map(
    Array.from(new URLSearchParams(query), ([name, value]) => [
      normalise(name).replace(/^(amp;)+/, ''),
      value.replace(CLOSING_MARKS, ''),
    ]),
  );
}
