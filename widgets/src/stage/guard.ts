// The run-time half of the loop guard. Python puts the calls into the piece's loops.
import type { Job } from "../protocol";
import { EndlessLoop, type Faults } from "./faults";
import { nextTask, realNow } from "./real";

export function installLoopGuard(patience: Job["patience"], faults: Faults) {
  let taskStart: number | null = null;
  let tripped: EndlessLoop | undefined;

  /** Takes the time at which this loop first called (0 the first time) and gives it back. */
  function __liminalLoop(loopStart: number, line: number, counted: boolean): number {
    // Thrown again and again, so that a `catch` in the piece cannot keep the loop going.
    if (tripped) throw tripped;
    const now = realNow();
    if (taskStart === null) {
      taskStart = now;
      // A loop that awaits or yields to the page holds nothing up.
      nextTask().then(() => {
        taskStart = null;
      });
    }
    if (loopStart === 0) return now;
    const limit = counted ? patience.counted : patience.open;
    if (now - Math.max(loopStart, taskStart) > limit * 1000) {
      tripped = new EndlessLoop(`This loop was still running after ${limit} s`, line);
      faults.thrown(tripped);
      throw tripped;
    }
    return loopStart;
  }

  Object.defineProperty(window, "__liminalLoop", { value: __liminalLoop });
}
