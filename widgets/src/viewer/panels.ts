// What folds away under the picture.
import { h } from "./dom";
import type { Edit, Finding, Parameter } from "./state";

export function findingRow({ severity, line, message }: Omit<Finding, "rule">) {
  const where = line !== null && h("b", {}, `Line ${line} `);
  return h("p", { className: `liminal-finding liminal-${severity}` }, where, message);
}

export function parameterRows(parameters: Parameter[], send: (edit: Edit) => void) {
  return parameters.map(({ name, value, low, high, whole }) => {
    const shown = h("output", {}, String(value));
    const input = h("input", { name, type: low === null ? "color" : "range" });
    if (low !== null && high !== null) {
      const step = whole ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100));
      Object.assign(input, { min: low, max: high, step });
    }
    input.value = String(value);
    input.oninput = () => {
      shown.value = input.value;
    };
    input.onchange = () =>
      send({ params: { [name]: low === null ? input.value : input.valueAsNumber } });
    return h("label", { className: "liminal-parameter" }, h("span", {}, name), input, shown);
  });
}

export function codeEditor(code: string, send: (edit: Edit) => void) {
  const numbers = h("pre", { ariaHidden: "true" });
  const text = h("textarea", { value: code, spellcheck: false, wrap: "off", ariaLabel: "Code" });
  const run = h("button", { onclick: () => send({ code: text.value }) }, "Run this edit");
  const copy = h("button", { onclick: () => navigator.clipboard.writeText(text.value) }, "Copy");
  text.oninput = () => {
    const lines = text.value.split("\n");
    numbers.textContent = lines.map((_, index) => index + 1).join("\n");
    text.rows = lines.length;
    run.disabled = text.value === code;
  };
  text.dispatchEvent(new Event("input"));
  return [
    h("div", { className: "liminal-code" }, numbers, text),
    h("div", { className: "liminal-actions" }, run, navigator.clipboard && copy),
  ];
}
