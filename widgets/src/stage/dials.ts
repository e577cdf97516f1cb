// The piece's parameters, as a slider or a sound sets them.
import type { Dial, Value } from "../protocol";
import { Readers } from "./readers";

export class Dials {
  readonly values: Record<string, Value> = {};
  readonly readers = new Readers();
  private setters = new Map<string, (value: Value) => void>();

  constructor(private dials: Record<string, Dial>) {
    for (const [name, { value }] of Object.entries(dials)) this.set(name, value);
    // Python puts the first where a parameter's value was, and the second wherever it is read.
    Object.assign(window, {
      __liminalDial: (name: string, set: (value: Value) => void) => {
        this.setters.set(name, set);
        return this.values[name];
      },
      __liminalRead: (place: number, name: string, value: Value) => {
        this.readers.note(place, name);
        return value;
      },
    });
  }

  set(name: string, value: Value) {
    if (!Object.hasOwn(this.dials, name)) return;
    this.values[name] = value;
    this.setters.get(name)?.(value);
    if (this.dials[name]?.language === "css") {
      document.documentElement.style.setProperty(`--liminal-${name}`, String(value));
    }
  }
}
