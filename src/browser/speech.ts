import { languageOf, type Language } from '../saved/language';

/** iOS can drop what it is given straight after a cancel. */
const REST_AFTER_CANCEL_MS = 250;
/** Longer than a slow voice takes, since some never report their end. */
const LONGEST_MS = { start: 1500, letter: 110, hanzi: 400 };

/** After the person's own. A Mandarin voice reads either script. */
const USUAL_ACCENTS: Record<Language, readonly string[]> = {
  en: ['en-US'],
  'zh-Hans': ['zh-CN', 'zh-TW'],
  'zh-Hant': ['zh-TW', 'zh-CN'],
};

/** Apple's joke and robot voices. Only their names give them away in every browser. */
const ODD_VOICE =
  /\b(eloquence|Albert|(Bad|Good) ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

interface Accent {
  readonly tongue: 'English' | 'Mandarin' | 'Cantonese' | null;
  readonly region: string | undefined;
}

/** Intl.Locale refuses Android's tags, such as zh_TW_#Hant and eng-US-f000. */
function accentOf(tag: string): Accent {
  const region = /[-_]([a-z]{2})(?![a-z\d])/i.exec(tag)?.[1]?.toUpperCase();
  if (/^eng?(?![a-z])/i.test(tag)) return { tongue: 'English', region };
  if (!/^(zho?|cmn|yue)(?![a-z])/i.test(tag)) return { tongue: null, region };
  const cantonese =
    /yue/i.test(tag) || ((region === 'HK' || region === 'MO') && !/cmn|hans/i.test(tag));
  return { tongue: cantonese ? 'Cantonese' : 'Mandarin', region };
}

/** Some in-app browsers have none. */
function synthesis(): SpeechSynthesis | undefined {
  return 'speechSynthesis' in globalThis ? speechSynthesis : undefined;
}

function bestOf(voices: SpeechSynthesisVoice[], wanted: Accent[]): SpeechSynthesisVoice[] {
  return wanted.flatMap(({ tongue }) => {
    const speakers = voices.filter(({ lang }) => accentOf(lang).tongue === tongue);
    const from = ({ region }: Accent): SpeechSynthesisVoice[] =>
      speakers.filter(({ lang }) => accentOf(lang).region === region);
    return [...wanted.flatMap(from), ...speakers];
  });
}

/** How often each voice has failed. Most errors pass, so another voice is only tried first. */
const failures = new Map<string, number>();
const failuresOf = ({ voiceURI }: SpeechSynthesisVoice): number => failures.get(voiceURI) ?? 0;

/** A voice that says it is on this device: any other would send the words to a server. */
function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const own = navigator.languages.filter((tag) => languageOf(tag) === language);
  const wanted = [...own, ...USUAL_ACCENTS[language]].map(accentOf);
  const local = (synthesis()?.getVoices() ?? [])
    .filter(({ localService }) => localService)
    // Safari calls every voice the default, so that only breaks ties.
    .toSorted((a, b) => Number(b.default) - Number(a.default));
  const ranked = bestOf(local, wanted).sort((a, b) => failuresOf(a) - failuresOf(b));
  return ranked.find(({ voiceURI }) => !ODD_VOICE.test(voiceURI)) ?? ranked[0];
}

export function hasVoice(language: Language): boolean {
  return voiceFor(language) !== undefined;
}

/** The list of voices may fill some time after the page opens. */
export function onVoices(listener: () => void): () => void {
  synthesis()?.addEventListener('voiceschanged', listener);
  return () => synthesis()?.removeEventListener('voiceschanged', listener);
}

/** The last text, which is kept since a browser may collect an utterance in mid-speech. */
let latest: SpeechSynthesisUtterance | undefined;
let waiting: ReturnType<typeof setTimeout> | undefined;
let restUntil = 0;
let overBy = 0;

function isBusy(): boolean {
  return speechSynthesis.speaking || speechSynthesis.pending;
}

function hush(): void {
  clearTimeout(waiting);
  waiting = undefined;
  overBy = 0;
  if (!isBusy()) return;
  speechSynthesis.cancel();
  restUntil = performance.now() + REST_AFTER_CANCEL_MS;
}

function begin(utterance: SpeechSynthesisUtterance): void {
  const { text } = utterance;
  const { start, letter, hanzi } = LONGEST_MS;
  waiting = undefined;
  overBy = performance.now() + start + text.length * (/\p{sc=Han}/u.test(text) ? hanzi : letter);
  speechSynthesis.speak(utterance);
}

/** Says a text in place of any other, if it has a voice. Returns the function that cuts it short. */
export function speak(text: string, language: Language, onFail: () => void): () => void {
  const voice = voiceFor(language);
  if (!voice) return () => {};
  hush();
  // Android ignores the voice unless its language is given too.
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  latest = utterance;
  // A failed utterance never ends. One that is cut short fails too, but by the page's own wish.
  utterance.onerror = ({ error }): void => {
    if (error === 'canceled' || error === 'interrupted') return;
    if (error !== 'not-allowed') failures.set(voice.voiceURI, failuresOf(voice) + 1);
    onFail();
  };
  const rest = restUntil - performance.now();
  // At once where it can be, since iOS lets speech begin only within a tap.
  if (rest > 0) waiting = setTimeout(begin, rest, utterance);
  else begin(utterance);
  return () => {
    if (latest === utterance) hush();
  };
}

/** From `speak` until the text has been said or cut short, or must be over by now. */
export function isTalking(): boolean {
  return waiting !== undefined || (performance.now() < overBy && isBusy());
}
