// The little of Strudel that the driver uses.

export type Controls = Record<string, unknown>;

export interface Hap {
  value: Controls;
  whole: { begin: unknown };
  duration: unknown;
  hasOnset(): boolean;
  ensureObjectValue(): void;
}

export interface Pattern {
  query(state: unknown): Hap[];
  queryArc(from: number, to: number): Hap[];
  fmap(change: (value: Controls) => Controls): Pattern;
}

export interface Repl {
  scheduler: { cps: number };
  evaluate(code: string, autostart: boolean): Promise<Pattern | undefined>;
}

declare global {
  const strudel: {
    Pattern: { prototype: Record<string, unknown> };
    State: new (span: unknown, controls: Controls) => unknown;
    TimeSpan: new (begin: number, end: number) => unknown;
    initStrudel(options: object): Promise<Repl>;
    initAudio(): Promise<void>;
    samples(...args: unknown[]): Promise<void>;
    reify(pattern: unknown): Pattern;
    getSound(name: string): unknown;
    valueToMidi(value: Controls, fallback: number): number;
    superdough(
      value: Controls,
      at: number,
      length: number,
      cps: number,
      cycle: number,
    ): Promise<void>;
  };
}
