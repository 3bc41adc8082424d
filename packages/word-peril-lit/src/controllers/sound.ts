import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A note: semitones above middle C, then its start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

export interface Tune {
  wave: OscillatorType;
  notes: Note[];
}

export function run(wave: OscillatorType, step: number, ...pitches: number[]): Tune {
  return { wave, notes: pitches.map((pitch, index) => [pitch, index * step, step * 1.8]) };
}

/** Synthesises short tunes, so that no sound file is fetched. */
export class SoundController implements ReactiveController {
  #context: AudioContext | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  play(tune: Tune | undefined): void {
    if (!tune) return;
    const { wave, notes } = tune;
    // Before the first key or click, a browser refuses sound and warns about it.
    if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    const context = (this.#context ??= new AudioContext());
    if (context.state !== "running") void context.resume().catch(() => undefined);
    for (const [pitch, start, length] of notes) {
      const at = context.currentTime + start;
      const tone = new OscillatorNode(context, { type: wave, frequency: 261.63 * 2 ** (pitch / 12) });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(wave === "sine" || wave === "triangle" ? 0.2 : 0.06, at + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, at + length);
      tone.connect(volume).connect(context.destination);
      tone.start(at);
      tone.stop(at + length);
    }
  }

  hostDisconnected(): void {
    void this.#context?.close().catch(() => undefined);
    this.#context = undefined;
  }
}
