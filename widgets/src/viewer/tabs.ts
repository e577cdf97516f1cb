import { h } from "./dom";

/** Buttons that each open a panel. At most one is open. */
export class Tabs {
  readonly element = h("div");
  private all: { button: HTMLButtonElement; panel: HTMLElement }[] = [];

  add(button: HTMLButtonElement, content: Node, onopen = () => {}) {
    const panel = h("div", { className: "liminal-panel", hidden: true }, content);
    button.ariaExpanded = "false";
    button.onclick = () => {
      const opening = panel.hidden;
      for (const tab of this.all) {
        tab.panel.hidden = !(opening && tab.panel === panel);
        tab.button.ariaExpanded = String(!tab.panel.hidden);
      }
      if (opening) onopen();
    };
    this.all.push({ button, panel });
    this.element.append(panel);
    return button;
  }
}
