// Hydra inside Strudel, as the REPL's `initHydra` gives it, on the music's clock.
import type { Frame, Stage } from "../../stage/driver";
import { wrap } from "../../stage/wrap";
import { makeSynth, mountSynth } from "../hydra/synth";
import type { Scheduler } from "./scheduler";

export class Visuals {
  // After Strudel has set its globals: where both have a name, such as `noise`, Hydra's wins.
  private hydra = makeSynth();
  private paint: ReturnType<typeof mountSynth>;
  private held: (() => void)[] | undefined;
  private tempo = 0;

  constructor(
    stage: Stage,
    private scheduler: Scheduler,
  ) {
    this.paint = mountSynth(this.hydra, stage);
    for (const output of this.hydra.o) {
      wrap(output, "render", (original, args) =>
        this.held ? this.held.push(() => original(...args)) : original(...args),
      );
    }
    Object.assign(window, {
      initHydra: async () => this.hydra,
      H: (pattern: unknown) => () =>
        strudel.reify(pattern).queryArc(scheduler.now, scheduler.now + 1e-6)[0]?.value ?? 0,
    });
  }

  /** Keeps each `.out()` back until `release`. Gives the function that carries them out. */
  hold() {
    const held: (() => void)[] = [];
    this.held = held;
    return () => {
      for (const out of held) out();
    };
  }

  release() {
    this.held = undefined;
  }

  draw(frame: Frame) {
    const { now, tempo } = this.scheduler;
    // So that Hydra's arrays step on the beat.
    if (tempo !== this.tempo) Reflect.set(window, "bpm", tempo);
    this.tempo = tempo;
    this.hydra.synth.time = ((now * 240) / tempo) * Number(Reflect.get(window, "speed"));
    this.paint(frame, 0);
  }
}
