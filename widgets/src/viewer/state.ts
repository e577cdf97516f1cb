// What `liminal_nb/notebook/_piece_widget.py` sends.
import type { Job } from "../protocol";

export interface Parameter {
  name: string;
  value: number | string;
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

export interface State {
  /** References to the widgets that carry the JavaScript, by name. */
  bundles: Record<string, string>;
  piece: { id: string; job: Job; code: string; parameters: Parameter[] };
  about: About;
}

export type Edit =
  { params: Record<string, number | string> } | { code: string } | { original: true };
