// Virtual time: a piece sees only the time that the stage has handed out.
import { nextTask } from "./real";

interface Timer {
  due: number;
  every: number | null;
  run: () => void;
}

/** How many timers in a row may ask for no delay before they have to wait, as in browsers. */
const MAX_NESTING = 5;
const NESTED_DELAY = 4;

export class Clock {
  /** Milliseconds since the piece started. */
  now = 0;
  private timers = new Map<number, Timer>();
  private frameCallbacks = new Map<number, FrameRequestCallback>();
  private births = new WeakMap<Animation, number>();
  private ids = 1;
  private nesting = 0;
  epoch = Date.now();

  constructor() {
    const schedule =
      (repeats: boolean) =>
      (handler: TimerHandler, delay?: number, ...args: unknown[]) => {
        const run = typeof handler === "string" ? new Function(handler) : handler;
        const asked = Math.max(Number(delay) || 0, 0);
        const wait = this.nesting > MAX_NESTING ? Math.max(asked, NESTED_DELAY) : asked;
        const depth = this.nesting + 1;
        this.timers.set(this.ids, {
          due: this.now + wait,
          every: repeats ? Math.max(asked, NESTED_DELAY) : null,
          run: () => {
            this.nesting = depth;
            run(...args);
          },
        });
        return this.ids++;
      };
    const cancel = (id: number) => void this.timers.delete(id);
    Object.assign(window, {
      setTimeout: schedule(false),
      setInterval: schedule(true),
      clearTimeout: cancel,
      clearInterval: cancel,
      requestAnimationFrame: (callback: FrameRequestCallback) => {
        this.frameCallbacks.set(this.ids, callback);
        return this.ids++;
      },
      cancelAnimationFrame: (id: number) => void this.frameCallbacks.delete(id),
    });
    performance.now = () => this.now;
    const RealDate = Date;
    RealDate.now = () => Math.floor(this.epoch + this.now);
    window.Date = new Proxy(RealDate, {
      construct: (target, args, kind) =>
        Reflect.construct(target, args.length ? args : [RealDate.now()], kind),
      apply: () => new RealDate(RealDate.now()).toString(),
    });
  }

  /** When the next timer is due, or Infinity. */
  get nextDue() {
    return this.earliest()?.[1].due ?? Number.POSITIVE_INFINITY;
  }

  /** Moves to `time`, firing the timers on the way in order. */
  async runTimers(time: number) {
    for (let next = this.earliest(); next && next[1].due <= time; next = this.earliest()) {
      const [id, timer] = next;
      this.now = Math.max(this.now, timer.due);
      if (timer.every === null) this.timers.delete(id);
      else timer.due += timer.every;
      attempt(timer.run);
      await nextTask();
      this.nesting = 0;
    }
    this.now = Math.max(this.now, time);
  }

  runFrameCallbacks() {
    for (const [id, callback] of [...this.frameCallbacks]) {
      if (this.frameCallbacks.delete(id)) attempt(() => callback(this.now));
    }
  }

  /** Holds CSS and SMIL animations at the present. Says whether there are any. */
  seekAnimations(): boolean {
    const animations = document.getAnimations();
    for (const animation of animations) {
      if (!this.births.has(animation)) {
        if (animation.playState === "paused") continue;
        this.births.set(animation, this.now);
        animation.pause();
      }
      const age = (this.now - (this.births.get(animation) ?? 0)) * animation.playbackRate;
      if (animation.playState === "finished") continue;
      // Finishing, unlike seeking past the end, tells the scripts that wait for it.
      if (age >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
      else animation.currentTime = age;
    }
    const smil = document.querySelector("animate, animateTransform, animateMotion, set");
    for (const svg of smil ? document.querySelectorAll("svg") : []) {
      svg.pauseAnimations();
      svg.setCurrentTime(this.now / 1000);
    }
    return animations.length > 0 || smil !== null;
  }

  private earliest() {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }
}

function attempt(run: () => void) {
  try {
    run();
  } catch (error) {
    reportError(error);
  }
}
