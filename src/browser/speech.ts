import { languageOf, type Language } from '../saved/language';

/** iOS can drop what it is given straight after a cancel. */
const REST_AFTER_CANCEL_MS = 250;
/** An engine that has to wake up takes a second or two. */
const LATEST_START_MS = 5000;
/** Longer than a slow voice takes, since some never report their end. */
const LONGEST_MS = { pause: 1000, letter: 110, hanzi: 400 };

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

/** How often each voice has itself been at fault. It is still tried if there is no other. */
const failures = new Map<string, number>();
const failuresOf = ({ voiceURI }: SpeechSynthesisVoice): number => failures.get(voiceURI) ?? 0;

/** Failures change the order only within a tongue: Mandarin is no stand-in for Cantonese. */
function bestOf(voices: SpeechSynthesisVoice[], wanted: Accent[]): SpeechSynthesisVoice[] {
  return wanted.flatMap(({ tongue }) => {
    const speakers = voices.filter(({ lang }) => accentOf(lang).tongue === tongue);
    const from = ({ region }: Accent): SpeechSynthesisVoice[] =>
      speakers.filter(({ lang }) => accentOf(lang).region === region);
    return [...wanted.flatMap(from), ...speakers].sort((a, b) => failuresOf(a) - failuresOf(b));
  });
}

/** A voice that says it is on this device: any other would send the words to a server. */
function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const own = navigator.languages.filter((tag) => languageOf(tag) === language);
  const wanted = [...own, ...USUAL_ACCENTS[language]].map(accentOf);
  const local = (synthesis()?.getVoices() ?? [])
    .filter(({ localService }) => localService)
    // Safari calls every voice the default, so that only breaks ties.
    .toSorted((a, b) => Number(b.default) - Number(a.default));
  const ranked = bestOf(local, wanted);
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

let restUntil = 0;

function hush(): void {
  if (!speechSynthesis.speaking && !speechSynthesis.pending) return;
  speechSynthesis.cancel();
  restUntil = performance.now() + REST_AFTER_CANCEL_MS;
}

function longestMs(text: string): number {
  const { pause, letter, hanzi } = LONGEST_MS;
  return pause + text.length * (/\p{sc=Han}/u.test(text) ? hanzi : letter);
}

interface Outcomes {
  /** At once, where there is no voice to wait for. */
  readonly onSaid: () => void;
  readonly onFail: () => void;
}

/** Returns the function that cuts the text short, which must be called before the next is given. */
export function speak(text: string, language: Language, { onSaid, onFail }: Outcomes): () => void {
  const voice = voiceFor(language);
  if (!voice) {
    onSaid();
    return () => {};
  }
  // Android ignores the voice unless its language is given too.
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(timer);
    Object.assign(utterance, { onstart: null, onend: null, onerror: null });
    hush();
  }
  const fail = (isVoiceAtFault: boolean): void => {
    if (isVoiceAtFault) failures.set(voice.voiceURI, failuresOf(voice) + 1);
    stop();
    onFail();
  };
  function finish(): void {
    clearTimeout(timer);
    utterance.onend = null;
    onSaid();
  }
  function begin(): void {
    timer = setTimeout(fail, LATEST_START_MS, true);
    speechSynthesis.speak(utterance);
  }

  utterance.onstart = (): void => {
    clearTimeout(timer);
    timer = setTimeout(finish, longestMs(text));
  };
  utterance.onend = finish;
  // The other errors, such as audio-busy and interrupted, come from the device and pass.
  utterance.onerror = ({ error }): void => fail(/failed|unavailable/.test(error));

  hush();
  const rest = restUntil - performance.now();
  // At once where it can be, since iOS lets speech begin only within a tap.
  if (rest > 0) timer = setTimeout(begin, rest);
  else begin();
  return stop;
}
