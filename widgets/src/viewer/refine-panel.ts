import { Cards } from "./cards";
import { action, actions, h, onEnter } from "./dom";
import type { Send } from "./state";

export function refinePanel(send: Send) {
  const words = h("input", {
    placeholder: "slower, and warmer",
    ariaLabel: "What to change",
    required: true,
  });
  const refine = () => words.reportValidity() && send("refine", words.value);
  const form = h("div", { className: "liminal-ask" }, words, action("Change it", refine));
  onEnter(words, refine);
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
