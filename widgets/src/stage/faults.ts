// Everything that goes wrong or is printed, tied to the line of the piece that did it.
import type { Fault } from "../protocol";

/** The file name that the piece's scripts run under, which marks their lines in a stack. */
export const PIECE_FILE = "liminal-piece.js";

const MAX_LOGS = 100;
const MAX_FAULTS = 20;
const MAX_TEXT = 500;

export function lineIn(error: unknown): number | null {
  const stack = error instanceof Error ? error.stack : undefined;
  const line = stack?.split(`${PIECE_FILE}:`)[1];
  return line ? Number.parseInt(line, 10) : null;
}

export class EndlessLoop extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export class Faults {
  readonly all: Fault[] = [];
  readonly logs: string[] = [];
  frame = 0;

  constructor(private onfault: (fault: Fault) => void) {
    Object.assign(Error, { stackTraceLimit: 50 });
    addEventListener("error", (event) => {
      event.preventDefault();
      const line = lineIn(event.error);
      // Code that does not parse never ran, so it is in no stack.
      const unparsed = event.error instanceof SyntaxError && line === null && this.compiling;
      if (unparsed) this.add("syntax", describe(event.error), event.lineno);
      else this.thrown(event.error ?? event.message, event.filename === PIECE_FILE && event.lineno);
    });
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      this.thrown(event.reason);
    });
    addEventListener("securitypolicyviolation", (event) => {
      const line = event.sourceFile === PIECE_FILE ? event.lineNumber : null;
      this.add("blocked", event.blockedURI, line);
    });
    for (const level of ["log", "info", "warn", "error", "debug"] as const) {
      console[level] = (...values) => {
        if (this.logs.length < MAX_LOGS) this.logs.push(values.map(describe).join(" "));
      };
    }
  }

  /** Set while a script is handed to the browser. */
  compiling = false;

  private forgiving = false;

  /** Starts afresh, for new code in a live set. Its faults are reported, and stop nothing. */
  forgive() {
    this.forgiving = true;
    this.all.length = 0;
  }

  /** A blocked address is reported, but the piece may well do without it. */
  get fatal() {
    return !this.forgiving && this.all.some((fault) => fault.kind !== "blocked");
  }

  thrown(error: unknown, line: number | false = false) {
    if (error instanceof EndlessLoop) this.add("endless-loop", error.message, error.line);
    else this.add("runtime", describe(error), lineIn(error) ?? (line || null));
  }

  add(kind: Fault["kind"], message: string, line: number | null = null) {
    const known = this.all.some((fault) => fault.message === message && fault.line === line);
    const alike = this.all.filter((fault) => fault.kind === kind);
    if (known || alike.length >= MAX_FAULTS) return;
    const fault = { kind, message: message.slice(0, MAX_TEXT), line, frame: this.frame };
    this.all.push(fault);
    this.onfault(fault);
  }
}

function describe(value: unknown): string {
  try {
    const plain = Array.isArray(value) || value?.toString === Object.prototype.toString;
    return (plain ? JSON.stringify(value) : String(value))
      .replace("Failed to execute 'append' on 'Element': ", "")
      .slice(0, MAX_TEXT);
  } catch {
    return Object.prototype.toString.call(value);
  }
}
