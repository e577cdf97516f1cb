// What crosses the wall between a host (the widget or the headless page) and the stage.

/** The piece's own code, padded so that its lines are the piece's; or a script to fetch. */
export type Script = { code: string } | { address: string };

/** A piece made ready to run by its Python domain. */
export interface Program {
  /** Names of the libraries and the driver, in loading order. */
  bundles: string[];
  /** Bundles that the driver is handed as text, to load into frames of its own. */
  carries: string[];
  markup: string;
  scripts: Script[];
  /** Whatever else this domain's driver needs. */
  settings: Record<string, unknown>;
  /** The code indexes raw pixels, so a denser screen would change its picture. */
  pixel_bound: boolean;
  shows: boolean;
  sounds: boolean;
  /** Its driver can take new code while it plays. */
  swaps: boolean;
}

export type Features = Record<
  | "loudness"
  | "bass"
  | "mid"
  | "treble"
  | "centroid"
  | "flatness"
  | "flux"
  | "pitch"
  | "onset"
  | "beat",
  number
>;

/** A name that follows a feature. `lm.audio.follow` describes the numbers. */
export interface Rule {
  name: string;
  feature: keyof Features;
  low: number;
  high: number;
  attack: number;
  release: number;
  /** The whole picture, a number that the code reads, or a whole number that it reads. */
  target: "picture" | "code" | "whole";
}

/** A recording's features: a byte for each hundredth of a second, in base 64. */
export interface Tracks {
  levels: Record<keyof Features, string>;
  seconds: number;
}

export interface Hearing {
  rules: Rule[];
  /** The host passes on a microphone's features, and a composition its own. */
  hears: Tracks | "itself" | "host" | "microphone";
  /** The recording, to play aloud. */
  address?: string | null;
}

export interface Look {
  zoom: number;
  filter: string;
}

/** A note that was played. Its start and length are in seconds. */
export interface Played {
  midi: number;
  start: number;
  length: number;
  velocity: number;
  part: string;
  drum: string | null;
}

export interface Score {
  tempo: number;
  notes: Played[];
}

/** What a frame must know before its libraries load. */
export interface Rig {
  bundles: string[];
  network: boolean;
  /** Seconds of sound to render offline. Null plays it aloud. */
  record: number | null;
}

export type Value = number | string;

/** A constant of the piece that Python has made a variable. */
export interface Dial {
  language: "js" | "css" | "glsl";
  value: Value;
}

export type Shape =
  | { kind: "value" }
  | { kind: "array" | "sound"; dtype: string; shape: number[]; sampleRate?: number }
  | { kind: "image"; width: number; height: number }
  | { kind: "table"; length: number; columns: [string, Shape][] };

/** A Python value. It has one buffer, or one for each column, as bytes or in base 64. */
export type Packet = Shape & { buffers: (ArrayBufferView | string)[] };

export interface Job {
  program: Program;
  seed: number;
  width: number;
  height: number;
  fps: number;
  network: boolean;
  /** The user's files that the piece mentions, as data URLs by relative path. */
  files: Record<string, string>;
  /** Seconds that a loop with no visible end, and any loop, may hold the page. */
  patience: { open: number; counted: number };
  /** Device pixels per CSS pixel. */
  density: number;
  /** What `Date.now()` gives at the first frame. */
  epoch: number;
  ears: Hearing | null;
  dials: Record<string, Dial>;
  /** The code as it was written, in case that runs where the code with dials does not. */
  plain?: Pick<Job, "program" | "dials">;
  /** Null for a value that is still to come. */
  data: Record<string, Packet | null>;
  /** Absent when the piece plays live. */
  capture?: CaptureOptions;
  /** The gain of its sound, as a layer. */
  volume?: number;
  carried?: Record<string, string>;
}

export interface CaptureOptions {
  /** The picture's longer side in pixels. Null is the piece's own size. */
  size: number | null;
  /** Draw at that size, even where the code asks for fewer pixels. */
  sharp: boolean;
  transparent: boolean;
  /** Of how many frames a video keeps one. */
  stride: number;
  /** Every picture is a fine JPEG. */
  lossy: boolean;
  /** Drawing that no captured frame depends on may be left out. */
  shortcuts: boolean;
  /** Set for a check: the names that the code uses and does not define. */
  inspect: string[] | null;
}

/** Consecutive frames, 32 px square, as RGBA. */
export interface Glimpses {
  frames: number[];
  base64: string;
  /** Sketched from the page's elements, and not real pixels. */
  painted: boolean;
}

/** Some text in one of the captured pictures. Lengths are fractions of the picture. */
export interface Lettering {
  text: string;
  picture: number;
  /** Left, top, right and bottom of the part that shows. */
  box: number[];
  size: number;
  /** The share of it that is not cut off. */
  shown: number;
}

/** `liminal_nb/core/inspection.py` describes the fields. */
export interface Inspection {
  glimpses: Glimpses[];
  lettering: Lettering[];
  unknown: string[];
  vocabulary: Record<string, string[]>;
  frames: number;
  frame_ms: number;
  heap: number;
  heap_growth: number;
  element_growth: number;
  canvas_side: number;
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
  gestures: Gesture[];
  /** "jpeg" takes a third of the time. "drawn" draws the frame and leaves it on the page. */
  picture: "png" | "jpeg" | "drawn" | "none";
  /** With no picture: how many frames after this one the next is seen, if one is. */
  due?: number;
  /** The first and last frames to glimpse. */
  glimpse?: [number, number];
  /** Real milliseconds after which the step is done, wherever it has come to. */
  patience?: number;
}

export interface Shot {
  frame: number;
  /**
   * "pending" until the frame is reached, "page" when only a screenshot can show it, and
   * "spoiled" when a shortcut turned out to matter.
   */
  picture: "pending" | "same" | "page" | "spoiled" | "none" | { base64: string };
  extent: Box;
  faults: Fault[];
}

export interface Report {
  logs: string[];
  marks: Marks | null;
  /** How many oscillators and samples were started. */
  notes: number;
  /** The drawing as SVG, from a driver that has one. */
  vector: string | null;
  score: Score | null;
  inspection: Inspection | null;
}

export interface StageCalls {
  rig(rig: Rig): Promise<void>;
  load(code: string): Promise<void>;
  /** Gives the piece's own length in seconds, if it has one. */
  start(job: Job): Promise<number | null>;
  advance(step: Step): Promise<Shot>;
  /** Resolves once the browser has really painted what the piece last drew. */
  painted(): Promise<void>;
  /** Samples `from` to `to` of the recording: all of the left channel, then the right. */
  sound(from: number, to: number): Promise<Float32Array<ArrayBuffer>>;
  report(): Promise<Report>;
  play(playing: boolean): Promise<void>;
  /** Says whether all that read the old values has since read the new. If not, a restart would. */
  tune(values: Record<string, Value>): Promise<boolean>;
  /** Says whether the piece will see the new values without a restart. */
  feed(data: Record<string, Packet>): Promise<boolean>;
  hear(features: Partial<Features>): Promise<void>;
  /** Plays new code from the next cycle. From then on, a fault does not stop the music. */
  swap(program: Program): Promise<void>;
}

export type Notice =
  { fault: Fault } | { extent: Box } | { look: Look } | { heard: Partial<Features> };
