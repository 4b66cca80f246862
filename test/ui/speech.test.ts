import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const voice = (lang, voiceURI = lang, more = {}) => ({
  lang,
  voiceURI,
  localService: true,
  default: false,
  ...more,
});
const apple = (lang, id) => voice(lang, `com.apple.${id}`, { default: true });

const DEVICES = {
  Safari: [
    apple('en-AU', 'voice.compact.en-AU.Karen'),
    apple('en-GB', 'eloquence.en-GB.Grandpa'),
    apple('en-GB', 'voice.compact.en-GB.Daniel'),
    apple('en-US', 'speech.synthesis.voice.BadNews'),
    apple('en-US', 'eloquence.en-US.Flo'),
    apple('en-US', 'voice.compact.en-US.Samantha'),
    apple('zh-HK', 'voice.compact.zh-HK.Sinji'),
    apple('zh-CN', 'eloquence.zh-CN.Eddy'),
    apple('zh-CN', 'voice.compact.zh-CN.Tingting'),
    apple('zh-TW', 'eloquence.zh-TW.Eddy'),
    apple('zh-TW', 'voice.compact.zh-TW.Meijia'),
  ],
  'Chrome on a Mac': [
    voice('en-US', 'Albert'),
    voice('en-US', 'Eddy (English (United States))'),
    voice('en-US', 'Samantha'),
    voice('en-US', 'Zoe', { default: true }),
    voice('yue-HK', 'Sinji'),
    voice('zh-CN', 'Tingting'),
    voice('en-GB', 'Google UK English', { localService: false }),
  ],
  'Chrome on Android': 'as_IN en_AU en_GB en_US yue_HK_#Hant zh_CN_#Hans zh_MO_#Hant zh_TW_#Hant'
    .split(' ')
    .map((lang) => voice(lang)),
  'Firefox on Android': 'deu-DE-f000 eng-AU-f000 eng-US-f000 zho-HK-f000 zho-TW-f000 zho-CN-f000'
    .split(' ')
    .map((lang) => voice(lang)),
  'a Cantonese phone': [voice('zh-HK'), apple('en-US', 'eloquence.en-US.Reed')],
};

/** Queues what it is given, and like iOS drops whatever comes just after a cancel. */
function synthesiser(voices, { reportsEnd = true, msEach = 1200 } = {}) {
  let [queue, timer, cancelledAt] = [[], null, -Infinity];
  const [begun, heard] = [[], []];
  function sayNext() {
    begun.push(queue[0]);
    queue[0].onstart?.();
    timer = setTimeout(() => {
      heard.push(queue[0].text);
      if (!reportsEnd) return;
      queue.shift().onend?.();
      if (queue.length > 0) sayNext();
    }, msEach);
  }
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    get speaking() {
      return queue.length > 0;
    },
    speak(utterance) {
      if (Date.now() - cancelledAt >= 200 && queue.push(utterance) === 1) sayNext();
    },
    cancel() {
      clearTimeout(timer);
      for (const utterance of queue) utterance.onerror?.({ error: 'interrupted' });
      [queue, cancelledAt] = [[], Date.now()];
    },
  });
  return { begun, heard };
}

let speech;
let outcomes;
const told = () => [outcomes.onSaid.mock.calls.length, outcomes.onFail.mock.calls.length];
beforeEach(async () => {
  outcomes = { onSaid: vi.fn(), onFail: vi.fn() };
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { languages: ['en-US'] });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  vi.resetModules();
  speech = await import('../../src/browser/speech');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['Safari', 'en-US', 'en', 'Samantha'],
  ['Safari', 'en-GB en', 'en', 'Daniel'],
  ['Safari', 'en-AU', 'en', 'Karen'],
  ['Safari', 'de-DE', 'en', 'Samantha'],
  ['Safari', 'zh-CN', 'zh-Hans', 'Tingting'],
  ['Safari', 'zh-Hans-HK', 'zh-Hans', 'Tingting'],
  ['Safari', 'zh-TW zh-HK', 'zh-Hant', 'Meijia'],
  ['Safari', 'en-US', 'zh-Hant', 'Meijia'],
  ['Safari', 'zh-Hant-HK zh-TW', 'zh-Hant', 'Sinji'],
  ['Chrome on a Mac', 'en-GB', 'en', 'Zoe'],
  ['Chrome on a Mac', 'zh-TW', 'zh-Hant', 'Tingting'],
  ['Chrome on a Mac', 'zh-MO', 'zh-Hant', 'Sinji'],
  ['Chrome on Android', 'en-US en', 'en', 'en_US'],
  ['Chrome on Android', 'zh-TW zh', 'zh-Hant', 'zh_TW_#Hant'],
  ['Chrome on Android', 'zh-HK', 'zh-Hant', 'yue_HK_#Hant'],
  ['Chrome on Android', 'zh-HK', 'zh-Hans', 'zh_CN_#Hans'],
  ['Firefox on Android', 'en-US', 'en', 'eng-US-f000'],
  ['Firefox on Android', 'zh-TW', 'zh-Hant', 'zho-TW-f000'],
  ['Firefox on Android', 'zh', 'zh-Hans', 'zho-CN-f000'],
  ['a Cantonese phone', 'en-US', 'en', 'Reed'],
])('%s, asking for %s, reads %s with %s', (device, languages, language, name) => {
  navigator.languages = languages.split(' ');
  const { begun } = synthesiser(DEVICES[device]);
  speech.speak('1', language, outcomes);
  expect(begun[0].voice.voiceURI.split('.').at(-1)).toBe(name);
  expect(begun[0].lang).toBe(begun[0].voice.lang);
});

test('Cantonese is no voice for someone who has not asked for it', () => {
  navigator.languages = ['zh-TW'];
  synthesiser(DEVICES['a Cantonese phone']);
  expect(speech.hasVoice('zh-Hant')).toBe(false);
});

test('a browser without speech has nothing to wait for', () => {
  speech.speak('Take ring 1 off', 'en', outcomes)();
  expect([speech.hasVoice('en'), told()]).toEqual([false, [1, 0]]);
});

describe.each([true, false])('with a voice that reports its end: %s', (reportsEnd) => {
  test('the last instruction is heard whole before it counts as said, and none fails', () => {
    const property = fc.property(fc.array(fc.nat(3000), { minLength: 1 }), (gaps) => {
      const { heard } = synthesiser(DEVICES.Safari, { reportsEnd });
      let cutShort = () => {};
      let heardWhenSaid;
      for (const [index, gap] of gaps.entries()) {
        vi.advanceTimersByTime(gap);
        cutShort();
        heardWhenSaid = [];
        const onSaid = () => heardWhenSaid.push(heard.at(-1));
        cutShort = speech.speak(`Move ${index}`, 'en', { ...outcomes, onSaid });
      }
      vi.advanceTimersByTime(reportsEnd ? 1500 : 3000);
      expect(heardWhenSaid).toEqual([`Move ${gaps.length - 1}`]);
      vi.runAllTimers();
      expect([heardWhenSaid.length, told()]).toEqual([1, [0, 0]]);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('a slow voice has time for a Chinese sentence', () => {
  const text = '你手里的是这个样子吗？';
  synthesiser(DEVICES.Safari, { msEach: text.length * 400 });
  speech.speak(text, 'zh-Hans', outcomes);
  vi.advanceTimersByTime(text.length * 400 - 1);
  expect(told()).toEqual([0, 0]);
});

test('cutting a text short silences it, even while it waits, and is no failure', () => {
  const { heard } = synthesiser(DEVICES.Safari);
  speech.speak('first', 'en', outcomes)();
  speech.speak('second', 'en', outcomes)();
  vi.runAllTimers();
  expect([heard, told()]).toEqual([[], [0, 0]]);
});

/** Takes utterances, and leaves what becomes of them to the test. */
function silentSynthesiser(voices) {
  const given = [];
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    speak(utterance) {
      given.push(utterance);
      this.pending = true;
    },
    cancel() {
      this.pending = false;
    },
  });
  return given;
}

test('an utterance that never starts fails, and is withdrawn so that it is not said late', () => {
  silentSynthesiser(DEVICES.Safari);
  speech.speak('Take ring 1 off', 'en', outcomes);
  vi.advanceTimersByTime(3000);
  expect(told()).toEqual([0, 0]);
  vi.runAllTimers();
  expect([told(), speechSynthesis.pending]).toEqual([[0, 1], false]);
});

test.each(['interrupted', 'canceled', 'audio-busy', 'not-allowed', 'synthesis-failed'])(
  'an utterance that meets %s has failed, and never counts as said',
  (error) => {
    const given = silentSynthesiser(DEVICES.Safari);
    speech.speak('Take ring 1 off', 'en', outcomes);
    given[0].onstart();
    given[0].onerror({ error });
    given[0].onend?.();
    vi.runAllTimers();
    expect(told()).toEqual([0, 1]);
  },
);

test.each([
  ['zh-HK', 'zh-Hant', 'audio-busy', 'Sinji'],
  ['zh-HK', 'zh-Hant', 'synthesis-failed', 'Sinji'],
  ['en-GB', 'en', 'audio-busy', 'Daniel'],
  ['en-GB', 'en', 'voice-unavailable', 'Samantha'],
])('asking for %s in %s, the voice after %s is %s', (tag, language, error, name) => {
  navigator.languages = [tag];
  const given = silentSynthesiser(DEVICES.Safari);
  speech.speak('1', language, outcomes);
  given[0].onerror({ error });
  speech.speak('1', language, outcomes);
  vi.advanceTimersByTime(300);
  expect(given[1].voice.voiceURI.split('.').at(-1)).toBe(name);
});
