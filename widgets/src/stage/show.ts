// One run of one piece, a frame at a time.
import type { Gesture, Job, Notice, Report, Shot, Step } from "../protocol";
import { Camera } from "./camera";
import type { Clock } from "./clock";
import { Data } from "./data";
import { Dials } from "./dials";
import type { Playing, Stage } from "./driver";
import { Ears } from "./ears";
import { type Faults, lineIn } from "./faults";
import { perform } from "./gestures";
import { installLoopGuard } from "./guard";
import { SIDE } from "./inspection/glimpses";
import { Inspector } from "./inspection/inspector";
import { measure, pinLoneCanvas } from "./layout";
import type { Loading } from "./loading";
import { isOversize } from "./oversize";
import { runOwnScript, runPage, setViewport } from "./page";
import { seedRandomness } from "./random";
import { nextTask, realNow, realTimeout } from "./real";
import type { Shortcuts } from "./shortcuts";
import type { Sound } from "./sound";

export interface Backstage {
  clock: Clock;
  faults: Faults;
  loading: Loading;
  sound: Sound;
  shortcuts: Shortcuts | undefined;
}

/** A capture answers at least this often, so that its host can tell slow from hung. */
const CHECK_IN_MS = 500;
/** How long a piece may wait for nothing that is known of before its timers are hurried. */
const HURRY_AFTER_MS = 50;
const IDLE_PATIENCE_MS = 2000;
const LOAD_PATIENCE_MS = 10_000;

export class Show {
  playing: Playing = {};
  frame = -1;
  ears: Ears | undefined;
  readonly dials: Dials;
  readonly data: Data;
  private camera = new Camera();
  private origin = 0;
  private inspector: Inspector | undefined;
  private pictures = 0;

  constructor(
    readonly job: Job,
    private backstage: Backstage,
    private notify: (notice: Notice) => void,
  ) {
    this.dials = new Dials(job.dials);
    this.data = new Data(job.data);
  }

  async start() {
    const { job } = this;
    const { clock, faults, loading } = this.backstage;
    setViewport(job);
    installLoopGuard(job.patience, faults);
    seedRandomness(job.seed);
    clock.epoch = job.epoch;
    loading.files = job.files;
    this.backstage.sound.notes = 0; // Libraries start a few, to test the browser.
    if (job.volume !== undefined && job.program.sounds) this.backstage.sound.volume = job.volume;
    // Setting CSS variables restyles the page, so it is done only for code that reads them.
    const styled = JSON.stringify(job.ears && job.program).includes("--audio-");
    if (job.ears) this.ears = new Ears(job.ears, this.backstage.sound, this.dials, styled);
    if (job.capture?.inspect) this.inspector = new Inspector(job.capture.inspect);
    try {
      this.playing = await liminalDriver(this.lend());
    } catch (error) {
      faults.thrown(error);
    }
    await nextTask();
    await this.settle();
    this.origin = clock.now;
    pinLoneCanvas();
    return this.playing.length ?? null;
  }

  layout() {
    return measure(this.job, this.playing.fills ?? false);
  }

  async advance(step: Step): Promise<Shot> {
    const { faults, shortcuts } = this.backstage;
    const deadline = realNow() + CHECK_IN_MS;
    const enough = realNow() + (step.patience ?? Number.POSITIVE_INFINITY);
    const done = () => this.frame >= step.frame || faults.fatal || realNow() > enough;
    const [from, to] = step.glimpse ?? [0, -1];
    while (!done() && realNow() < deadline) {
      const next = this.frame + 1;
      const unseen =
        step.frame - next + (step.picture === "none" ? (step.due ?? Number.POSITIVE_INFINITY) : 0);
      const gestures = step.gestures.filter((gesture) => gesture.frame === next);
      await this.runFrame(
        next,
        this.job.capture?.shortcuts ? unseen : 0,
        gestures,
        from <= next && next <= to,
      );
    }
    // The browser reports a rejected promise one task later.
    await nextTask();
    const layout = this.layout();
    const screenshot =
      done() && (!layout.canvas || step.picture === "drawn") && step.picture !== "none";
    if (screenshot && [...document.querySelectorAll("canvas")].some(isOversize)) {
      faults.add(
        "runtime",
        "WebGL among other things can be drawn at 5,700 px at most. Use a smaller size",
      );
    }
    let picture: Shot["picture"] = "none";
    if (!done()) picture = "pending";
    else if (step.picture !== "none" && shortcuts?.spoiled) picture = "spoiled";
    else if (this.job.capture && (step.picture === "png" || step.picture === "jpeg")) {
      const format = faults.fatal ? "png" : step.picture;
      picture = this.camera.shoot(layout, this.job.capture, format, this.ears?.look);
      this.inspector?.text.take(this.pictures++, layout.extent);
    }
    return { frame: Math.max(this.frame, 0), picture, extent: layout.extent, faults: faults.all };
  }

  sound(from: number, to: number) {
    return this.playing.sound?.(from, to) ?? this.backstage.sound.samples(from, to);
  }

  async report(): Promise<Report> {
    const inspection = this.inspector?.report(this.backstage.faults.fatal) ?? null;
    inspection?.glimpses.push(...((await this.playing.glimpses?.()) ?? []));
    return {
      logs: this.backstage.faults.logs,
      marks: this.playing.marks?.() ?? null,
      notes: this.backstage.sound.notes,
      vector: this.playing.vector?.() ?? null,
      score: this.playing.score?.() ?? null,
      inspection,
    };
  }

  async runFrame(index: number, due: number, gestures: Gesture[] = [], glimpsed = false) {
    const { clock, faults, shortcuts, sound } = this.backstage;
    const seconds = index / this.job.fps;
    this.frame = index;
    faults.frame = index + 1;
    const glimpser = glimpsed ? this.inspector?.glimpser : undefined;
    const glimpse = glimpser && {
      side: SIDE,
      read: (gl: WebGLRenderingContext) => glimpser.read(gl, index),
    };
    shortcuts?.beginFrame(index, due > 0, glimpse?.side ?? 0);
    this.inspector?.text.nextFrame(due === 0);
    await sound.advanceTo(seconds);
    const began = realNow();
    this.listen(seconds, due);
    await clock.runTimers(this.origin + seconds * 1000);
    for (const gesture of gestures) {
      perform(gesture, document.querySelector("canvas, svg") ?? document.documentElement);
    }
    clock.runFrameCallbacks();
    try {
      await this.playing.tick?.({ index, seconds, due, gestures, glimpse });
    } catch (error) {
      faults.thrown(error);
    }
    await nextTask();
    this.inspector?.frameDone(realNow() - began);
    if (this.job.capture) await this.settle();
    const poked = gestures.length > 0 && document.querySelector("input, select, details");
    if (clock.seekAnimations() || poked) this.camera.stale = true;
    if (shortcuts?.drawnSmall) glimpse?.read(shortcuts.drawnSmall);
    glimpser?.take(index, this.ears?.look);
    this.dials.readers.settingUp = this.data.readers.settingUp = false;
  }

  private listen(seconds: number, due: number) {
    // So that no hit falls on a frame that the video leaves out
    const stride = this.job.capture?.stride ?? 1;
    if (!this.ears || this.frame % stride) return;
    this.ears.advanceTo(seconds, this.job.fps / stride);
    const { look, heard } = this.ears;
    if (this.job.ears?.hears === "itself") this.notify({ heard });
    if (look && due === 0) this.notify({ look });
  }

  private lend(): Stage {
    const { job } = this;
    const { faults, loading, shortcuts, sound } = this.backstage;
    return {
      job,
      record: sound.record,
      ears: this.ears,
      dials: this.dials,
      data: this.data,
      runPage: () => runPage(job, faults, loading),
      runScript: (code) => runOwnScript(code, faults),
      adopt: (markup) => loading.inMarkup(markup),
      until: (done, what) => this.until(done, what),
      wait: (work, what) => {
        let done = false;
        work
          .catch((error) => faults.thrown(error))
          .then(() => {
            done = true;
          });
        return this.until(() => done, what);
      },
      settle: () => this.settle(),
      fail: (kind, message, line) => faults.add(kind, message, line),
      thrown: (error) => faults.thrown(error),
      callerLine: () => lineIn(new Error()),
      densityFor: ({ width, height }) =>
        job.capture?.size ? job.capture.size / Math.max(width, height) : job.density,
      audio: () => sound.context,
      meter: () => sound.meter,
      spoil: () => shortcuts?.spoil(),
    };
  }

  /** Waits for whatever the piece has asked the browser to load. */
  private async settle() {
    const { loading, clock } = this.backstage;
    const deadline = realNow() + LOAD_PATIENCE_MS;
    const busy = () => loading.pending.size > 0 || document.fonts.status === "loading";
    while (busy() && realNow() < deadline) {
      await new Promise((resolve) => realTimeout(resolve));
      await clock.runTimers(clock.now);
      if (!busy()) await nextTask(); // One load often leads straight to another.
    }
    loading.pending.clear(); // What has not come by now is not waited for again.
  }

  private async until(done: () => boolean, what: string) {
    const { clock, faults } = this.backstage;
    await nextTask();
    await this.settle();
    for (let idle = 0; !done() && !faults.fatal; ) {
      // What a blocked address was to bring will never come.
      if (idle > (faults.all.length > 0 ? HURRY_AFTER_MS : IDLE_PATIENCE_MS)) {
        return faults.add("runtime", `${what} never finished`);
      }
      const began = realNow();
      const hurry = idle > HURRY_AFTER_MS || clock.nextDue <= clock.now + 1;
      if (hurry && Number.isFinite(clock.nextDue)) await clock.runTimers(clock.nextDue);
      else await new Promise((resolve) => realTimeout(resolve));
      idle += Math.min(realNow() - began, 10);
      await this.settle();
    }
  }
}
