import type { ReactiveController, ReactiveElement } from "lit";
import type { Session } from "word-peril-core/cannon";
import { speak, voicesFor } from "../../stage/voices";

// A browser may drop an utterance and fire no event at all.
const longestSilence = 2000;

/** Speaks the hidden word in "Listen and spell". If speech fails, the word is shown briefly instead. */
export class VoiceController implements ReactiveController {
  #utterance: SpeechSynthesisUtterance | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveElement & { session: Session }) {
    host.addController(this);
  }

  get hasVoice(): boolean {
    return this.#voice !== undefined;
  }

  get #voice(): SpeechSynthesisVoice | undefined {
    const { view, choices } = this.host.session.getSnapshot();
    return view?.dictation && voicesFor(view.dictation.language, choices.voice)[0];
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
    const voice = this.#voice;
    const glimpse = (): void => void this.host.session.send({ type: "glimpse" });
    if (!voice) return glimpse();
    const utterance = (this.#utterance = speak(dictation.text, voice));
    this.#silence = setTimeout(glimpse, longestSilence);
    utterance.onstart = () => utterance === this.#utterance && clearTimeout(this.#silence);
    utterance.onerror = () => utterance === this.#utterance && (clearTimeout(this.#silence), glimpse());
  }

  hush(): void {
    clearTimeout(this.#silence);
    if (!this.#utterance) return;
    this.#utterance = undefined;
    speechSynthesis.cancel();
  }
}
