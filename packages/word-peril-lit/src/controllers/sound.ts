import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A note: semitones above middle C, then its start and length in seconds. */
type Tone = [pitch: number, start: number, length: number];

export interface Tune {
  wave: OscillatorType;
  notes: Tone[];
  /** The seconds for which a crowd claps. */
  applause?: number;
}

export function run(wave: OscillatorType, step: number, ...pitches: number[]): Tune {
  return { wave, notes: pitches.map((pitch, index) => [pitch, index * step, step * 1.8]) };
}

/** Many short bursts of noise, which swell and die away. */
function clap(context: AudioContext, seconds: number): void {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: seconds * sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  let loudness = 0;
  for (let at = 0; at < samples.length; at++) {
    loudness = Math.random() < 70 / sampleRate ? Math.random() : loudness * (1 - 120 / sampleRate);
    samples[at] = (Math.random() - 0.5) * loudness * Math.sin(Math.PI * Math.sqrt(at / samples.length));
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 1600, Q: 0.6 }))
    .connect(context.destination);
  source.start();
}

/** Plays sounds by name: the page's own file if it has given one, and otherwise a synthesised tune. */
export class SoundController implements ReactiveController {
  #context: AudioContext | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { sounds?: Record<string, string> },
    private readonly tunes: Record<string, Tune | ((count: number) => Tune)>,
  ) {
    host.addController(this);
  }

  has(name: string): boolean {
    return Object.hasOwn({ ...this.tunes, ...this.host.sounds }, name);
  }

  /** `count` is for a tune with a chime for each tile. */
  play(name: string | undefined, count = 1): void {
    if (!name || !this.has(name)) return;
    const [address, tune] = [this.host.sounds?.[name], this.tunes[name]];
    // Ignore a file that is missing or that the browser will not play yet.
    if (address) new Audio(address).play().catch(() => undefined);
    if (address !== undefined || !tune) return;
    const { wave, notes, applause } = typeof tune === "function" ? tune(count) : tune;
    // Before the first key or click, a browser refuses sound and warns about it.
    if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    const context = (this.#context ??= new AudioContext());
    if (context.state !== "running") void context.resume().catch(() => undefined);
    if (applause) clap(context, applause);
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
