// One run of one piece: stepped for a capture, or played in real time.
import type { Box, Gesture, Job, Notice, Report, Shot, Step } from "../protocol";
import { Camera, measure } from "./camera";
import type { Clock } from "./clock";
import type { Playing, Stage } from "./driver";
import { type Faults, lineIn } from "./faults";
import { perform } from "./gestures";
import { installLoopGuard } from "./guard";
import { runPage, setViewport } from "./page";
import { seedRandomness } from "./random";
import { nextTask, realFrame, realNow, realTimeout } from "./real";

/** A capture answers at least this often, so that its host can tell slow from hung. */
const CHECK_IN_MS = 500;
/** How long a piece that is starting may wait on the browser before its timers are hurried. */
const HURRY_AFTER_MS = 200;
const START_WITHIN_MS = 4000;
/** After a stall, a live piece carries on from about where it was. */
const MAX_CATCH_UP_MS = 250;

export class Show {
  private playing: Playing = {};
  private camera = new Camera();
  private frame = 0;
  private origin = 0;
  private live: object | undefined;

  constructor(
    private job: Job,
    private clock: Clock,
    private faults: Faults,
    private notify: (notice: Notice) => void,
  ) {}

  async start() {
    const { job, clock, faults } = this;
    setViewport(job);
    installLoopGuard(job.patience, faults);
    seedRandomness(job.seed);
    clock.epoch = job.epoch;
    const stage: Stage = {
      job,
      runPage: async () => runPage(job, faults),
      until: (done, what) => this.until(done, what),
      fail: (kind, message, line) => faults.add(kind, message, line),
      callerLine: () => lineIn(new Error()),
    };
    try {
      this.playing = await liminalDriver(stage);
    } catch (error) {
      faults.thrown(error);
    }
    await nextTask();
    this.origin = clock.now;
    clock.seekAnimations();
    this.notify({ extent: measure(job).extent });
  }

  async advance(step: Step): Promise<Shot> {
    const deadline = realNow() + CHECK_IN_MS;
    const done = () => this.frame >= step.frame || this.faults.fatal;
    while (!done() && realNow() < deadline) {
      const next = this.frame + 1;
      const gestures = step.gestures.filter((gesture) => gesture.frame === next);
      await this.runFrame(next, next === step.frame, gestures);
    }
    // The browser reports a rejected promise one task later.
    await nextTask();
    const layout = measure(this.job);
    const rough = step.rough.includes(this.frame) && !this.faults.fatal;
    const picture = done() ? this.camera.shoot(layout, step.size, rough) : "pending";
    return { frame: this.frame, picture, extent: layout.extent, faults: this.faults.all };
  }

  report(): Report {
    return { logs: this.faults.logs, marks: this.playing.marks?.() ?? null };
  }

  async play(playing: boolean) {
    const turn = {};
    this.live = playing ? turn : undefined;
    const period = 1000 / this.job.fps;
    let before = realNow();
    let owed = period;
    let extent: Box | undefined;
    for (let count = 0; this.live === turn && !this.faults.fatal; ) {
      const now = await new Promise<number>(realFrame);
      owed += Math.min(now - before, MAX_CATCH_UP_MS);
      before = now;
      const frames = Math.round(owed / period);
      if (frames < 1 || this.live !== turn) continue;
      owed -= frames * period;
      await this.runFrame(this.frame + frames, true);
      if (count++ % 30 !== 0) continue;
      const latest = measure(this.job).extent;
      if (latest.width !== extent?.width || latest.height !== extent.height) {
        extent = latest;
        this.notify({ extent });
      }
    }
  }

  private async runFrame(index: number, seen: boolean, gestures: Gesture[] = []) {
    const { clock } = this;
    const seconds = index / this.job.fps;
    this.frame = this.faults.frame = index;
    await clock.runTimers(this.origin + seconds * 1000);
    for (const gesture of gestures) {
      perform(gesture, document.querySelector("canvas, svg") ?? document.documentElement);
      this.camera.stale ||= document.querySelector("input, select, details") !== null;
    }
    clock.runFrameCallbacks();
    try {
      await this.playing.tick?.({ index, seconds, seen });
    } catch (error) {
      this.faults.thrown(error);
    }
    await nextTask();
    if (clock.seekAnimations()) this.camera.stale = true;
  }

  private async until(done: () => boolean, what: string) {
    await nextTask();
    for (const began = realNow(); !done() && !this.faults.fatal; ) {
      const waited = realNow() - began;
      // What a blocked address was to bring will never come.
      const limit = this.faults.all.length > 0 ? HURRY_AFTER_MS : START_WITHIN_MS;
      if (waited > limit) return this.faults.add("runtime", `${what} never finished`);
      const { now, nextDue } = this.clock;
      const hurry = waited > HURRY_AFTER_MS || nextDue <= now + 1;
      if (hurry && Number.isFinite(nextDue)) await this.clock.runTimers(nextDue);
      else await new Promise((resolve) => realTimeout(resolve, 1));
    }
  }
}
