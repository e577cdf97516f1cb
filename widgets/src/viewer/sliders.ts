import type { Value } from "../protocol";
import { fill, h } from "./dom";
import type { Parameter } from "./state";

type OnValue = (values: Record<string, Value>) => void;

/** A slider or a colour picker for each parameter. */
export class Sliders {
  readonly element = h("div");
  private kinds = "";
  private rows: { input: HTMLInputElement; shown: HTMLOutputElement }[] = [];
  /** The one that is being moved, which news of an earlier move must not pull back. */
  held: string | undefined;

  constructor(
    private onmove: OnValue,
    private onsettle: OnValue,
  ) {}

  show(parameters: Parameter[]) {
    const kinds = JSON.stringify(parameters.map((each) => ({ ...each, value: null })));
    if (kinds !== this.kinds) {
      this.kinds = kinds;
      this.rows = [];
      const numbers = parameters.filter(({ low }) => low !== null).map((each) => this.row(each));
      const colours = parameters.filter(({ low }) => low === null).map((each) => this.row(each));
      fill(this.element, ...numbers, h("div", { className: "liminal-colours" }, ...colours));
    }
    for (const { input, shown } of this.rows.filter((each) => each.input.name !== this.held)) {
      shown.value = input.value = String(parameters.find(({ name }) => name === input.name)?.value);
    }
  }

  private row({ name, low, high, whole }: Parameter) {
    const shown = h("output");
    const input = h("input", { name, ariaLabel: name, type: low === null ? "color" : "range" });
    if (low !== null && high !== null) {
      const step = whole ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100));
      Object.assign(input, { min: low, max: high, step });
    }
    const values = () => ({ [name]: low === null ? input.value : input.valueAsNumber });
    input.oninput = () => {
      this.held = name;
      shown.value = input.value;
      this.onmove(values());
    };
    input.onchange = () => {
      this.held = undefined;
      this.onsettle(values());
    };
    this.rows.push({ input, shown });
    return low === null
      ? h("label", {}, input, name)
      : h("label", { className: "liminal-parameter" }, h("span", {}, name), input, shown);
  }
}
