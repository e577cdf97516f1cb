// What crosses the wall between a host (the widget or the headless page) and the stage.

/** A piece made ready to run by its Python domain. */
export interface Program {
  /** Names of the libraries and the driver, in loading order. */
  bundles: string[];
  markup: string;
  /** Padded with blank lines, so that a line here is the same line of the piece. */
  scripts: string[];
  /** Whatever else this domain's driver needs. */
  settings: Record<string, unknown>;
  /** The code indexes raw pixels, so a denser screen would change its picture. */
  pixel_bound: boolean;
}

export interface Job {
  program: Program;
  seed: number;
  width: number;
  height: number;
  fps: number;
  /** Seconds that a loop with no visible end, and any loop, may hold the page. */
  patience: { open: number; counted: number };
  /** Device pixels per CSS pixel. */
  density: number;
  /** What `Date.now()` gives at the first frame. */
  epoch: number;
}

export interface Fault {
  kind: "syntax" | "runtime" | "endless-loop" | "blocked";
  message: string;
  line: number | null;
  frame: number;
}

export interface Box {
  width: number;
  height: number;
}

/** Where the shapes that a piece asked for ended up. It explains a blank picture. */
export interface Marks {
  total: number;
  outside: number;
  undefined: number;
  covered: boolean;
  line: number | null;
}

export interface Gesture {
  frame: number;
  kind: "move" | "down" | "up" | "key";
  /** Fractions of the picture's width and height. */
  x: number;
  y: number;
}

export interface Step {
  frame: number;
  /** The picture's longer side, in pixels. */
  size: number;
  gestures: Gesture[];
  /** The frames that may travel as JPEG, which takes a third of the time. */
  rough: number[];
}

export interface Shot {
  frame: number;
  /** "pending" until the frame is reached; "page" when only a screenshot can show it. */
  picture: "pending" | "same" | "page" | { base64: string };
  extent: Box;
  faults: Fault[];
}

export interface Report {
  logs: string[];
  marks: Marks | null;
}

export interface StageCalls {
  load(code: string): Promise<void>;
  start(job: Job): Promise<void>;
  advance(step: Step): Promise<Shot>;
  /** Resolves once the browser has really painted what the piece last drew. */
  painted(): Promise<void>;
  report(): Promise<Report>;
  play(playing: boolean): Promise<void>;
}

export type Notice = { fault: Fault } | { extent: Box };
