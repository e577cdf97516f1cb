import { Cards } from "./cards";
import { action, actions, h } from "./dom";
import type { Send } from "./state";

export function refinePanel(send: Send) {
  const words = h("input", {
    placeholder: "slower, and warmer",
    ariaLabel: "What to change",
    required: true,
  });
  const go = h("button", { className: "liminal-action" }, "Change it");
  const form = h("form", { className: "liminal-ask" }, words, go);
  form.onsubmit = (event) => {
    event.preventDefault();
    send("refine", words.value);
  };
  const choices = new Cards("grid", (id) => {
    choices.choose(id);
    send("go", id);
  });
  const seeds = action("Other seeds", () => send("seeds"));
  const element = h(
    "div",
    {},
    form,
    actions(
      seeds,
      action("Variations", () => send("vary")),
    ),
    choices.element,
  );
  return { element, choices, seeds };
}
