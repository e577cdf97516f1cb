import type { Finding } from "./state";

type Child = Node | string | false | null | undefined;

/** Makes an element. Its children are nodes or plain text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]) {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

const ICONS = {
  play: "M5 3.5v9l7.5-4.5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  restart: "M3.2 8a4.8 4.8 0 1 0 1.6-3.6M4.4 2v2.8h2.8",
  reseed: "M3 3h10v10H3zM5.8 5.8h.1M10.2 10.2h.1M8 8h.1",
  silence: "M2.5 6.3h2L8 3.5v9L4.5 9.7h-2zM10.7 6.3l3.3 3.4M14 6.3l-3.3 3.4",
  expand: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
  export: "M8 2.5v7.5M5 7.2l3 3 3-3M3 13.2h10",
  star: "M8 2.3l1.7 3.7 4 .5-2.9 2.8.7 4L8 11.3l-3.5 2 .7-4-2.9-2.8 4-.5z",
  bin: "M3 4.5h10M6.5 4.5V2.8h3v1.7M4.5 4.5l.5 8.7h6l.5-8.7",
};

export function setIcon(button: HTMLButtonElement, icon: keyof typeof ICONS, label: string) {
  button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
  button.title = button.ariaLabel = label;
}

export function iconButton(icon: keyof typeof ICONS, label: string, onclick: () => void) {
  const button = h("button", { className: "liminal-icon", onclick });
  setIcon(button, icon, label);
  return button;
}

export const action = (label: string, onclick: () => void) =>
  h("button", { className: "liminal-action", onclick }, label);

export const actions = (...children: Child[]) =>
  h("div", { className: "liminal-actions" }, ...children);

/** JupyterLab keeps Enter from submitting a form, or from changing an input. */
export function onEnter(input: HTMLInputElement, act: () => void) {
  input.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && act());
}

export function diffRows(text: string) {
  const kinds: Record<string, string> = { "+": "added", "-": "removed", "@": "skipped" };
  const lines = text.split("\n").filter((line) => !line.startsWith("--- a/"));
  return lines.flatMap((line, place) => {
    if (line.startsWith("+++ b/")) return h("b", {}, line.slice(6));
    const kind = kinds[line[0] ?? ""] ?? "kept";
    const opens = place === 0 || lines[place - 1]?.startsWith("+++ b/");
    if (kind === "skipped" && opens) return [];
    return h("div", { className: `liminal-${kind}` }, kind === "skipped" ? " " : line);
  });
}

export function findingRow({ severity, line, message }: Omit<Finding, "rule">) {
  const where = line !== null && h("b", {}, `Line ${line} `);
  return h("p", { className: `liminal-finding liminal-${severity}` }, where, message);
}
