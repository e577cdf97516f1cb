// Plays a pattern a little ahead of the audio clock, and changes to a new one as a cycle starts.
import type { Played } from "../../protocol";
import type { Stage } from "../../stage/driver";
import { drumName, standIn } from "./stand-ins";
import type { Hap, Pattern } from "./types";

const LOOKAHEAD_SECONDS = 0.25;
const BEATS_PER_CYCLE = 4;
const OSCILLATOR =
  /^(?:sine?|tri(?:angle)?|square|sqr|(?:super)?saw(?:tooth)?|pulse|piano|gm_.*|z_.*)$/;

export interface Tune {
  code: string;
  pattern: Pattern;
  cps: number;
  /** Brings in its visuals. */
  show: (() => void) | undefined;
}

export class Scheduler {
  /** Kept only in a capture. */
  readonly played: Played[] = [];
  private tune: Tune | undefined;
  private lastGood: Tune | undefined;
  private cued: Tune | undefined;
  /** How far the notes have been scheduled. */
  private cycle = 0;
  private until: number | undefined;
  /** The change that is being heard, and those that are scheduled but still to come. */
  private heard = { time: 0, cycle: 0, cps: 0.5 };
  private coming: { time: number; cycle: number; tune: Tune }[] = [];
  private beat = -1;

  constructor(
    private stage: Stage,
    private onerror: (tune: Tune, error: Error) => void,
  ) {}

  get tempo() {
    return this.heard.cps * 60 * BEATS_PER_CYCLE;
  }

  /** The place in the music that is being heard, in cycles. */
  get now() {
    const { time, cycle, cps } = this.heard;
    return (
      cycle + Math.max(this.stage.audio().currentTime - time, 0) * cps * Number(this.beat >= 0)
    );
  }

  cue(tune: Tune) {
    this.cued = tune;
  }

  async advance() {
    const { currentTime } = this.stage.audio();
    // Live, the first notes need a moment to be made.
    this.until ??= currentTime + (this.stage.job.capture ? 0 : LOOKAHEAD_SECONDS);
    while ((this.tune || this.cued) && this.until <= currentTime + LOOKAHEAD_SECONDS) {
      if (this.cued && Number.isInteger(this.cycle)) this.changeTo(this.cued, this.tune);
      await this.schedule(this.until, currentTime);
    }
    for (let next = this.coming[0]; next && next.time <= currentTime; next = this.coming[0]) {
      this.heard = { ...next, cps: next.tune.cps };
      this.beat = Math.max(this.beat, 0);
      next.tune.show?.();
      this.coming.shift();
    }
    const beat = Math.floor(this.now * BEATS_PER_CYCLE) + 1;
    this.stage.ears?.hear({ beat: Number(this.beat >= 0 && beat > this.beat) });
    if (this.beat >= 0) this.beat = beat;
  }

  private changeTo(tune: Tune, lastGood: Tune | undefined) {
    [this.tune, this.lastGood] = [tune, lastGood];
    if (this.cued === tune) this.cued = undefined;
    this.coming.push({ time: this.until ?? 0, cycle: this.cycle, tune });
  }

  private async schedule(start: number, currentTime: number) {
    const { tune, cycle: from } = this;
    if (!tune) return;
    const { cps } = tune;
    const to = Math.min(
      from + LOOKAHEAD_SECONDS * cps,
      this.cued ? Math.floor(from) + 1 : Infinity,
    );
    try {
      if (!(cps > 0 && cps < 1000))
        throw new RangeError(`A tempo of ${cps} cycles a second cannot be played`);
      // Not `queryArc`, which swallows errors.
      const haps = tune.pattern.query(
        new strudel.State(new strudel.TimeSpan(from, to), { _cps: cps }),
      );
      // After a stall, what is long overdue is left out.
      const notes = start < currentTime - 1 ? [] : haps.filter((hap) => hap.hasOnset());
      for (const hap of notes.sort((a, b) => Number(a.whole.begin) - Number(b.whole.begin))) {
        await this.play(hap, Math.max(start, start + (Number(hap.whole.begin) - from) / cps), cps);
      }
      this.cycle = to;
      this.until = start + (to - from) / cps;
    } catch (error) {
      this.onerror(tune, error as Error);
      this.tune = undefined;
      if (this.lastGood) this.changeTo(this.lastGood, undefined);
      else this.cycle = Math.ceil(from);
    }
  }

  private async play(hap: Hap, start: number, cps: number) {
    hap.ensureObjectValue();
    const { value } = hap;
    const length = Number(hap.duration) / cps;
    if (this.stage.job.capture) {
      const part = String(value.s ?? "triangle");
      const pitched = value.note !== undefined || value.freq !== undefined || OSCILLATOR.test(part);
      const velocity = Math.min(Number(value.gain ?? 1) * Number(value.velocity ?? 1), 1);
      const midi = pitched ? strudel.valueToMidi(value, 36) : 0;
      if (velocity > 0 && Number.isFinite(midi + length)) {
        this.played.push({
          midi,
          start,
          length,
          velocity,
          part,
          drum: pitched ? null : drumName(part),
        });
      }
    }
    await strudel.superdough(await standIn(value), start, length, cps, Number(hap.whole.begin));
  }
}
