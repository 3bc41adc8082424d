// Speech uses only the device's own voices, because a remote one would send the words to a server.

const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
const isSameTag = (one: string, other: string): boolean => partsOf(one).join() === partsOf(other).join();

// Apple's novelty voices, which Safari lists first and marks as default like all the others.
const novelty =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** The voices for a language, the best first: the one that was chosen, then those of the user's own region. */
export function voicesFor(tag: string, chosen?: string): SpeechSynthesisVoice[] {
  const regions = [tag, ...navigator.languages];
  const rank = ({ name, lang, default: isDefault }: SpeechSynthesisVoice): number => {
    const region = regions.findIndex((each) => isSameTag(each, lang));
    return name === chosen ? -1 : 2 * (region < 0 ? regions.length : region) + Number(!isDefault);
  };
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter(
      ({ localService, lang, name }) =>
        localService && partsOf(lang)[0] === partsOf(tag)[0] && !novelty.test(name),
    )
    .sort((a, b) => rank(a) - rank(b));
}

export function speak(text: string, voice: SpeechSynthesisVoice): SpeechSynthesisUtterance {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice,
    lang: voice.lang,
    rate: 0.85,
  });
  speechSynthesis.speak(utterance);
  return utterance;
}

/** Call it inside a tap. iOS drops all speech until a page has spoken inside one. */
export function allowSpeech(tag: string): void {
  const [voice] = voicesFor(tag);
  if (voice) speak("", voice);
}
