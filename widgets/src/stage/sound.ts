// One audio context for the whole piece. For a capture it is an offline one that passes for
// live, and that renders only as far as the virtual clock has come.
import { realTimeout } from "./real";
import { wrap } from "./wrap";

const SAMPLE_RATE = 48000;
const QUANTUM = 128;
const RealContext = AudioContext;
const { startRendering, suspend, resume } = OfflineAudioContext.prototype;

/** Stands in for the worker that an audio library starts as it loads, to keep time. */
export class Metronome extends EventTarget {
  onmessage: ((event: Event) => void) | undefined;
  private timer = setInterval(() => {
    const tick = new MessageEvent("message", { data: "tick" });
    this.onmessage?.(tick);
    this.dispatchEvent(tick);
  }, 25);

  postMessage() {}

  terminate() {
    clearInterval(this.timer);
  }
}

export class Sound {
  notes = 0;
  private made: { context: AudioContext; meter: AnalyserNode } | undefined;
  private rendering: Promise<AudioBuffer> | undefined;
  private recording: AudioBuffer | undefined;
  private reached = 0;

  constructor(readonly record: number | null) {
    const shared = new Proxy(RealContext, { construct: () => this.context });
    Object.assign(window, { AudioContext: shared, webkitAudioContext: shared });
    for (const Source of [OscillatorNode, AudioBufferSourceNode]) {
      wrap(Source.prototype, "start", (original, args, node) => {
        // Tone.js makes its constant signals from tiny buffers.
        const signal =
          node instanceof AudioBufferSourceNode && (node.buffer?.length ?? 0) <= QUANTUM;
        // First, as libraries test the browser with starts that are meant to throw.
        original(...args);
        if (!signal && node.context === this.made?.context) this.notes++;
      });
    }
    // A sandboxed frame may not load a worklet from a blob of its own.
    const blobs = new Map<string, Blob>();
    wrap(URL, "createObjectURL", (original, [blob]) => {
      const address = original(blob);
      if (blob.type?.includes("script")) blobs.set(address, blob);
      return address;
    });
    wrap(window.Worklet?.prototype, "addModule", async (original, [address]) => {
      const code = await blobs.get(address)?.text();
      return original(code ? `data:text/javascript,${encodeURIComponent(code)}` : address);
    });
  }

  get context() {
    return this.parts.context;
  }

  get meter() {
    return this.parts.meter;
  }

  set volume(gain: number) {
    (this.context.destination as AudioNode as GainNode).gain.value = gain;
  }

  /** Renders up to `seconds`, and holds there. */
  async advanceTo(seconds: number) {
    const sample = Math.round((seconds * SAMPLE_RATE) / QUANTUM) * QUANTUM;
    if (!this.made || this.record === null || sample <= this.reached) return;
    if (sample >= this.length) return;
    this.reached = sample;
    const held = suspend.call(this.made.context, sample / SAMPLE_RATE);
    this.proceed();
    await held;
  }

  async samples(from: number, to: number) {
    if (this.made && !this.recording) this.recording = await this.proceed();
    const samples = new Float32Array(2 * (to - from));
    for (const channel of this.recording ? [0, 1] : []) {
      const start = channel * (to - from);
      this.recording?.copyFromChannel(samples.subarray(start, start + to - from), channel, from);
    }
    return samples;
  }

  /** Says whether it did as asked. A browser may want a click in this very frame first. */
  async play(playing: boolean) {
    const context = this.made?.context;
    if (!context) return true;
    const change = playing ? RealContext.prototype.resume : RealContext.prototype.suspend;
    await Promise.race([change.call(context), new Promise((done) => realTimeout(done, 400))]);
    return !playing || context.state === "running";
  }

  private get length() {
    // The last frame needs somewhere to stop short of the end.
    return Math.ceil((this.record ?? 0) * SAMPLE_RATE) + 2 * QUANTUM;
  }

  private proceed() {
    if (this.rendering) resume.call(this.context);
    this.rendering ??= startRendering.call(this.context);
    return this.rendering;
  }

  private get parts() {
    if (this.made) return this.made;
    const context = this.record === null ? new RealContext() : this.disguised();
    const output = Object.assign(context.createGain(), { maxChannelCount: 2 });
    const meter = context.createAnalyser();
    output.connect(context.destination);
    output.connect(meter);
    Object.defineProperty(context, "destination", { value: output });
    // Libraries close the contexts that they test with, and here that is the only one.
    context.close = async () => {};
    this.made = { context, meter };
    return this.made;
  }

  private disguised(): AudioContext {
    const context = new OfflineAudioContext(2, this.length, SAMPLE_RATE);
    const nothing = { value: async () => {}, writable: true };
    Object.defineProperties(context, {
      state: { value: "running" },
      baseLatency: { value: 0 },
      outputLatency: { value: 0 },
      resume: nothing,
      suspend: nothing,
      // Media elements and streams run in real time, so offline they are silent.
      createMediaElementSource: { value: () => context.createGain() },
      createMediaStreamDestination: {
        value: () => {
          const { stream } = new RealContext().createMediaStreamDestination();
          return Object.assign(context.createGain(), { stream });
        },
      },
    });
    return Object.setPrototypeOf(context, RealContext.prototype);
  }
}
