import type { ReactiveController, ReactiveElement } from "lit";
import type { Session } from "word-peril-core/cannon";

/** Only a voice on the device will do: any other would send the teacher's words to a server. */
function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  const parts = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && parts(lang)[0] === parts(tag)[0],
  );
  return (
    voices.find(({ lang }) => parts(lang).join() === parts(tag).join()) ??
    voices.find((voice) => voice.default) ??
    voices[0]
  );
}

/** Says the covered word of Listen and spell, or has it shown where it cannot. */
export class VoiceController implements ReactiveController {
  #utterance: SpeechSynthesisUtterance | undefined;

  constructor(private readonly host: ReactiveElement & { session: Session }) {
    host.addController(this);
  }

  get hasVoice(): boolean {
    const { dictation } = this.host.session.getSnapshot().view ?? {};
    return dictation !== undefined && voiceFor(dictation.language) !== undefined;
  }

  hostConnected(): void {
    // Some browsers begin to list their voices only once they are asked.
    globalThis.speechSynthesis?.getVoices();
  }

  hostDisconnected(): void {
    this.hush();
  }

  say(): void {
    this.hush();
    const { dictation } = this.host.session.getSnapshot().view ?? {};
    if (!dictation) return;
    const voice = voiceFor(dictation.language);
    const glimpse = (): void => void this.host.session.send({ type: "glimpse" });
    if (!voice) return glimpse();
    const utterance = Object.assign(new SpeechSynthesisUtterance(dictation.text), {
      voice,
      lang: voice.lang,
      rate: 0.85,
    });
    utterance.onerror = () => utterance === this.#utterance && glimpse();
    speechSynthesis.speak((this.#utterance = utterance));
  }

  hush(): void {
    if (!this.#utterance) return;
    this.#utterance = undefined;
    speechSynthesis.cancel();
  }
}
