// What `liminal_nb/notebook/_piece_widget.py`, `_sheet_widget.py` and `_chat_widget.py` send.
import type { Job, Shape, Value } from "../protocol";

export interface Parameter {
  name: string;
  value: Value;
  low: number | null;
  high: number | null;
  whole: boolean;
}

export interface Finding {
  rule: string;
  severity: "error" | "warning" | "advice";
  message: string;
  line: number | null;
}

export interface About {
  title: string;
  provenance: string;
  notes: string[];
  /** A sentence, and the line to type. */
  hint: [string, string] | "";
  /** Null if the piece is unchecked. */
  works: boolean | null;
  score: number | null;
  findings: Finding[];
  /** What it looks like, in words. */
  description: string;
  /** It flashes, or it froze the page that checked it, so it waits for a click. */
  held: boolean;
  /** A data URL, for a piece that does not start by itself. */
  poster: string | null;
  /** Its name, if it is a live set that plays on while its cell runs again. */
  set: string | null;
  edited: boolean;
}

export interface Piece {
  id: string;
  /** The same for two versions that differ only in the values of their dials. */
  shape: string;
  job: Job;
  code: string;
  language: string;
  /** The magic line that would run its code in a cell. */
  magic: string;
  parameters: Parameter[];
  formats: string[];
  seeded: boolean;
}

export interface Card {
  id: string;
  title: string;
  detail: string;
  /** A data URL. Null until the piece has run, and empty if it has no picture. */
  picture: string | null;
  starred?: boolean;
  /** Its column and row in an archive. */
  place?: [number, number];
}

export interface Shared {
  /** References to the widgets that carry the JavaScript, by name. */
  bundles: Record<string, string>;
  /** The cell that shows it, where the front end says. */
  cell: string | null;
}

export interface State extends Shared {
  piece: Piece;
  about: About;
}

export interface SheetState extends Shared {
  sheet: {
    cards: Card[];
    chosen: string | null;
    browsing?: Browsing | null;
    archive?: Archive;
    problem: string;
  };
}

export interface Turn {
  number: number;
  mine: boolean;
  text: string;
  listing: string;
  choices: string[];
  problem: boolean;
  card: Card | null;
}

export interface ChatState extends Shared {
  chat: {
    turns: Turn[];
    /** The id of the piece beside it. */
    present: string | null;
    author: string;
    busy: boolean;
    /** What waits for a yes or a no. */
    question: string;
  };
}

export interface Archive {
  grid: number;
  axes: [string, string];
  summary: string;
  busy: boolean;
}

export interface Browsing {
  total: number;
  start: number;
  page: number;
  query: string;
  starred: boolean;
  deleted: string | null;
}

/** The name of what Python is to do, and what it takes. */
export type Send = (what: string, value?: unknown) => void;

export interface News {
  problem?: string;
  said?: string;
  /** What is going on in the background, or null when that has ended. */
  busy?: string | null;
  history?: Card[];
  choices?: Card[];
  card?: Card;
  diff?: string;
  /** Each value's shape and the number of its buffers, which come in order. */
  data?: Record<string, [Shape, number]>;
}
