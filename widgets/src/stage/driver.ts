// What a domain's driver gives the stage, and what the stage lends it.
import type { Fault, Job, Marks } from "../protocol";

export interface Stage {
  job: Job;
  /** Runs the program's markup and scripts as a page would. */
  runPage(): Promise<void>;
  /** Waits for `done`, letting the piece's timers run. `what` names it if it never comes. */
  until(done: () => boolean, what: string): Promise<void>;
  fail(kind: Fault["kind"], message: string, line?: number | null): void;
  /** The line of the piece that led to this call. */
  callerLine(): number | null;
}

export interface Playing {
  /** Called once a frame. Work that leaves no trace in later frames can wait for `seen`. */
  tick?(frame: { index: number; seconds: number; seen: boolean }): void | Promise<void>;
  marks?(): Marks | null;
}

export type Driver = (stage: Stage) => Promise<Playing>;

declare global {
  /** A driver's bundle announces itself by assigning this. */
  var liminalDriver: Driver;
}
