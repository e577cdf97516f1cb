// What a domain's driver gives the stage, and what the stage lends it.
import type {
  Box,
  Fault,
  Gesture,
  Glimpses,
  Job,
  Marks,
  Packet,
  Program,
  Score,
} from "../protocol";
import type { Data } from "./data";
import type { Dials } from "./dials";
import type { Ears } from "./ears";

export interface Stage {
  job: Job;
  dials: Dials;
  data: Data;
  /** Seconds of sound being rendered offline. Null when live. */
  record: number | null;
  /** What the piece hears, if it listens. */
  ears: Ears | undefined;
  /** Runs the program's markup and scripts as a page would. */
  runPage(): Promise<void>;
  /** Runs code whose lines are the piece's. */
  runScript(code: string): void;
  /** Points markup that is not yet on the page at the user's files. */
  adopt(markup: ParentNode): void;
  /** Waits for whatever the piece has asked the browser to load. */
  settle(): Promise<void>;
  /** Waits for `done`, letting the piece's timers run. `what` names it if it never comes. */
  until(done: () => boolean, what: string): Promise<void>;
  /** Waits for a promise in the same way. */
  wait(work: Promise<unknown>, what: string): Promise<void>;
  fail(kind: Fault["kind"], message: string, line?: number | null): void;
  thrown(error: unknown): void;
  /** The line of the piece that led to this call. */
  callerLine(): number | null;
  /** Device pixels per CSS pixel that a picture of this size should be drawn with. */
  densityFor(box: Box): number;
  /** The one audio context, which `new AudioContext()` also gives. */
  audio(): AudioContext;
  /** Everything that is heard passes through this. */
  meter(): AnalyserNode;
  /** Says that drawing was left out which should not have been, so the capture starts again. */
  spoil(): void;
}

export interface Frame {
  index: number;
  seconds: number;
  /** Frames until the next one that is seen. Work that leaves no trace by then can be left out. */
  due: number;
  gestures: Gesture[];
  /** Set when a frame that is not seen should be drawn `side` px square, and handed to `read`. */
  glimpse:
    | { side: number; read(gl: WebGLRenderingContext | WebGL2RenderingContext): void }
    | undefined;
}

export interface Playing {
  /** Called once a frame. A live piece that falls behind skips indices. */
  tick?(frame: Frame): void | Promise<void>;
  /** The picture is the whole viewport, whatever is on the page. */
  fills?: boolean;
  /** In seconds, for a piece that has an end. */
  length?: number;
  marks?(): Marks | null;
  vector?(): string;
  score?(): Score;
  /** The glimpses of a driver's own frames. */
  glimpses?(): Promise<Glimpses[]>;
  swap?(program: Program): Promise<void>;
  /** For a driver that has frames of its own. */
  play?(playing: boolean): void;
  feed?(data: Record<string, Packet>): Promise<boolean>;
  painted?(): Promise<unknown>;
  sound?(from: number, to: number): Promise<Float32Array<ArrayBuffer>>;
}

export type Driver = (stage: Stage) => Promise<Playing>;

declare global {
  /** A driver's bundle announces itself by assigning this. */
  var liminalDriver: Driver;
}
