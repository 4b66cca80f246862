import { languageOf, type Language } from '../saved/language';

/** Some in-app browsers have none. */
function synthesis(): SpeechSynthesis | undefined {
  return 'speechSynthesis' in globalThis ? speechSynthesis : undefined;
}

/** A voice on this device: any other would send the words to a server. */
function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const voices =
    synthesis()
      ?.getVoices()
      .filter(({ localService }) => localService) ?? [];
  const own = voices.filter(({ lang }) => languageOf(lang) === language);
  // A Mandarin voice reads either script.
  const mandarin =
    language === 'en' ? [] : voices.filter(({ lang }) => /^(zh[-_](cn|tw)|cmn)/i.test(lang));
  return (
    own.find((voice) => voice.default) ??
    own.find(({ lang }) => lang === navigator.language) ??
    own[0] ??
    mandarin[0]
  );
}

export function hasVoice(language: Language): boolean {
  return voiceFor(language) !== undefined;
}

/** The list of voices may fill some time after the page opens. */
export function onVoices(listener: () => void): () => void {
  synthesis()?.addEventListener('voiceschanged', listener);
  return () => synthesis()?.removeEventListener('voiceschanged', listener);
}

/** Says a text, if there is a voice for it, and returns the function that cuts it short. */
export function speak(text: string, language: Language): () => void {
  const voice = voiceFor(language);
  if (!voice) return () => {};
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
  return () => speechSynthesis.cancel();
}
