// The features of sound as it plays. A recording's come from Python, which can look ahead.
import type { Features } from "../protocol";

const SIZE = 2048;
const BANDS = { bass: [20, 250], mid: [250, 4000], treble: [4000, 12000] } as const;
/** Amplitudes under these never count as full, so that a quiet room stays still. */
const FLOOR = { loudness: 0.02, bass: 0.005, mid: 0.005, treble: 0.002, flux: 1 };
const MEMORY_SECONDS = 6;
const THINNING = 4;

export class Listener {
  private analyser: AnalyserNode;
  private wave = new Float32Array(SIZE);
  private decibels = new Float32Array(SIZE / 2);
  private before = new Float32Array(SIZE / 2).fill(-80);
  private peaks = { ...FLOOR };
  private usualFlux = 0;
  private lastOnset = -1;
  private lastTime = 0;
  private pitch = 0.5;

  constructor(source: AudioNode) {
    this.analyser = source.context.createAnalyser();
    Object.assign(this.analyser, { fftSize: SIZE, smoothingTimeConstant: 0 });
    source.connect(this.analyser);
  }

  listen(): Features {
    const { currentTime: now, sampleRate } = this.analyser.context;
    const elapsed = now - this.lastTime;
    this.lastTime = now;
    this.analyser.getFloatTimeDomainData(this.wave);
    this.analyser.getFloatFrequencyData(this.decibels);
    const relative = (name: keyof typeof FLOOR, level: number) => {
      const faded = this.peaks[name] * Math.exp(-elapsed / MEMORY_SECONDS);
      this.peaks[name] = Math.max(level, faded, FLOOR[name]);
      return level / this.peaks[name];
    };

    const binWidth = sampleRate / SIZE;
    const bins = this.decibels.subarray(0, Math.round(BANDS.treble[1] / binWidth));
    const sizes = bins.map((level) => 10 ** (Math.max(level, -140) / 20));
    const band = (name: keyof typeof BANDS) => {
      const [from, to] = BANDS[name].map((hertz) => Math.round(hertz / binWidth));
      return relative(name, Math.hypot(...sizes.subarray(from, to)));
    };
    // Each octave counts alike, or a kick drum would be lost among the treble's many bins.
    const flux =
      sum(bins, (level, i) => Math.max(level - (this.before[i] ?? 0) - 3, 0) / (i + 4)) / 5;
    this.before = this.decibels.map((level, i) =>
      Math.max(level, (this.before[i] ?? 0) - 90 * elapsed, -80),
    );
    const onset = Number(flux > 0.6 + 2 * this.usualFlux && now - this.lastOnset > 0.08);
    if (onset) this.lastOnset = now;
    this.usualFlux += (flux - this.usualFlux) * Math.min(elapsed / 0.4, 1);

    const level = Math.hypot(...this.wave.subarray(SIZE / 2)) / Math.sqrt(SIZE / 2);
    const audible = Number(level > 0.001);
    const centre = (binWidth * sum(sizes, (size, i) => size * i)) / sum(sizes, (size) => size);
    const power = sum(sizes, (size) => size * size) / sizes.length;
    const flatness = Math.exp(sum(sizes, (size) => 2 * Math.log(size)) / sizes.length) / power;
    const hertz = audible && fundamental(this.wave, sampleRate);
    if (hertz) this.pitch = within(Math.log2(hertz / 65.4) / 4); // C2 to C6
    return {
      loudness: relative("loudness", level),
      bass: band("bass"),
      mid: band("mid"),
      treble: band("treble"),
      centroid: audible * within(Math.log2(centre / 100) / 6),
      flatness: audible * within(Math.sqrt(2 * flatness)),
      flux: relative("flux", flux),
      pitch: this.pitch,
      onset,
      beat: onset,
    };
  }
}

const within = (value: number) => Math.min(Math.max(value, 0), 1);

const sum = (values: Float32Array, term: (value: number, index: number) => number) =>
  values.reduce((total, value, index) => total + term(value, index), 0);

/** The first period at which the wave nearly repeats, as hertz. 0 if there is none. */
function fundamental(wave: Float32Array, rate: number) {
  const thin = new Float32Array(SIZE / THINNING);
  for (let i = 0; i < SIZE; i++) thin[i >> 2] = (thin[i >> 2] ?? 0) + (wave[i] ?? 0);
  let total = 0;
  let previous = 1;
  for (let lag = 1; lag < thin.length / 2; lag++) {
    let difference = 0;
    for (let i = 0; i < thin.length / 2; i++)
      difference += ((thin[i] ?? 0) - (thin[i + lag] ?? 0)) ** 2;
    total += difference;
    const dip = (difference * lag) / total;
    if (previous < 0.25 && dip > previous) return rate / THINNING / (lag - 1);
    previous = dip;
  }
  return 0;
}
