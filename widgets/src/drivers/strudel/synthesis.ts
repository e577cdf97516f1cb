// Drums and instruments from arithmetic.

const RATE = 44100;
const { sin, exp, tanh, PI } = Math;

export interface Voice {
  seconds: number;
  peak: number;
  /** Called once for each sample, in order. */
  at(time: number): number;
}

const tone = (hertz: number, time: number) => sin(2 * PI * hertz * time);

/** A sine that falls from `high` to `low`. */
const sweep = (high: number, low: number, speed: number, time: number) =>
  sin(2 * PI * (low * time + ((high - low) * (1 - exp(-speed * time))) / speed));

/** Noise between two frequencies. It has its own generator, so the piece's seed is left alone. */
function noise(low: number, high: number) {
  const [keepLow, keepHigh] = [low, high].map((hertz) => 1 - exp((-2 * PI * hertz) / RATE));
  let [state, below, within] = [1, 0, 0];
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const white = state / 2 ** 31;
    below += (keepLow ?? 0) * (white - below);
    within += (keepHigh ?? 0) * (white - below - within);
    return within;
  };
}

function hiss(seconds: number, peak: number, low: number, high: number, ring = 0): Voice {
  const air = noise(low, high);
  const metal = (t: number) => tone(3150, t) * tone(4730, t) + tone(5870, t) * tone(821, t);
  return { seconds, peak, at: (t) => (air() + ring * metal(t)) * exp((-6 * t) / seconds) };
}

function skin(hertz: number): Voice {
  return { seconds: 0.5, peak: 0.6, at: (t) => sweep(hertz * 1.7, hertz, 22, t) * exp(-10 * t) };
}

const rattle = noise(1200, 9000);
const palms = noise(900, 2600);

export const DRUMS: Record<string, Voice> = {
  bd: { seconds: 0.5, peak: 0.8, at: (t) => tanh(1.8 * sweep(190, 48, 38, t) * exp(-9 * t)) },
  sd: {
    seconds: 0.3,
    peak: 0.6,
    at: (t) => 0.6 * sweep(300, 185, 60, t) * exp(-26 * t) + rattle() * exp(-18 * t),
  },
  cp: {
    seconds: 0.3,
    peak: 0.55,
    at: (t) => palms() * (t < 0.033 ? exp(-190 * (t % 0.011)) : exp(-20 * (t - 0.033))),
  },
  rim: { seconds: 0.08, peak: 0.45, at: (t) => (tone(480, t) + tone(1720, t)) * exp(-85 * t) },
  cb: {
    seconds: 0.35,
    peak: 0.35,
    at: (t) => tanh(3 * (tone(545, t) + tone(815, t))) * exp(-16 * t),
  },
  perc: { seconds: 0.2, peak: 0.45, at: (t) => sweep(520, 340, 70, t) * exp(-28 * t) },
  hh: hiss(0.09, 0.28, 8000, 18000, 0.06),
  oh: hiss(0.5, 0.28, 7500, 18000, 0.08),
  sh: hiss(0.12, 0.2, 5000, 10000),
  tb: hiss(0.25, 0.28, 6500, 14000, 0.2),
  rd: hiss(1.4, 0.22, 7000, 14000, 0.25),
  cr: hiss(1.9, 0.35, 3500, 15000, 0.07),
  lt: skin(85),
  mt: skin(125),
  ht: skin(180),
};

/** Partials as [multiple of the pitch, level, decay per second]. */
function partials(list: [number, number, number][], attack: number) {
  return (hertz: number): Voice => {
    const audible = list.filter(([multiple]) => multiple * hertz < RATE / 3);
    const at = (t: number) => {
      let sum = 0;
      for (const [multiple, level, decay] of audible)
        sum += level * tone(multiple * hertz, t) * exp(-decay * t);
      return sum * Math.min(1, t / attack);
    };
    return { seconds: 3, peak: 0.4, at };
  };
}

const series = (count: number, partial: (n: number) => [number, number, number]) =>
  Array.from({ length: count }, (_, i) => partial(i + 1));

export const INSTRUMENTS: Record<string, (hertz: number) => Voice> = {
  // A stiff string's partials run sharp.
  piano: partials(
    series(7, (n) => [n * Math.sqrt(1 + 0.0003 * n * n), n ** -1.3, 0.7 + 0.5 * n]),
    0.003,
  ),
  pluck: partials(
    series(7, (n) => [n, sin(n * 0.7) / n, 1.2 * n + 1]),
    0.002,
  ),
  bass: partials(
    series(4, (n) => [n, n ** -1.4, 0.9 * n]),
    0.005,
  ),
  bell: partials(
    [
      [1, 1, 1.4],
      [2, 0.3, 2.6],
      [4, 0.22, 6],
      [9.9, 0.05, 18],
    ],
    0.002,
  ),
  flute: partials(
    series(3, (n) => [n, n ** -2.4, 0]),
    0.04,
  ),
  strings: partials(
    series(7, (n) => [n + 0.002 * sin(n * 5), 1 / n, 0]),
    0.12,
  ),
};

/** The voice as a 16-bit WAV file, at an address that can be fetched. */
export function wav({ seconds, peak, at }: Voice): string {
  const samples = Float32Array.from({ length: seconds * RATE }, (_, i) => at(i / RATE));
  const gain =
    (32767 * peak) / samples.reduce((most, each) => Math.max(most, Math.abs(each)), 1e-9);
  const fade = (i: number) => Math.min(1, (samples.length - i) / (0.02 * RATE));
  const pcm = Int16Array.from(samples, (sample, i) => sample * gain * fade(i));
  const words = (...values: number[]) => new Uint32Array(values);
  const monoPcm = 0x0001_0001;
  const sixteenBits = 0x0010_0002;
  const format = words(16, monoPcm, RATE, RATE * 2, sixteenBits);
  const parts = [
    "RIFF",
    words(36 + pcm.byteLength),
    "WAVEfmt ",
    format,
    "data",
    words(pcm.byteLength),
    pcm,
  ];
  return URL.createObjectURL(new Blob(parts, { type: "audio/wav" }));
}
