import { fill, h } from "./dom";
import type { Card } from "./state";

/** Pictures to choose from. Each keeps its element, and so the focus, when it is shown anew. */
export class Cards {
  readonly element: HTMLElement;
  private shown = new Map<string, { item: HTMLElement; button: HTMLButtonElement }>();

  constructor(
    kind: "strip" | "grid",
    private onpick: (id: string) => void,
    private extras: (card: Card) => Node[] = () => [],
  ) {
    this.element = h("ul", { className: `liminal-cards liminal-${kind}` });
  }

  show(cards: Card[], chosen: string | null) {
    const before = this.shown;
    this.shown = new Map();
    for (const card of cards) {
      const button = h("button", {
        className: "liminal-card",
        onclick: () => this.onpick(card.id),
      });
      this.shown.set(
        card.id,
        before.get(card.id) ?? { item: h("li", {}, button, h("div")), button },
      );
      this.update(card);
    }
    if ([...before.keys()].join() !== [...this.shown.keys()].join()) {
      fill(this.element, ...[...this.shown.values()].map(({ item }) => item));
    }
    this.choose(chosen);
  }

  update(card: Card) {
    const { item, button } = this.shown.get(card.id) ?? {};
    if (!item?.lastElementChild || !button) return;
    const picture = card.picture ? h("img", { src: card.picture, alt: "" }) : h("i");
    button.title = card.title;
    if (card.place)
      [item.style.gridColumn, item.style.gridRow] = card.place.map(String) as [string, string];
    fill(button, picture, h("span", {}, card.title), h("small", {}, card.detail));
    const focused = [...item.lastElementChild.children].indexOf(document.activeElement as Element);
    fill(item.lastElementChild, ...this.extras(card));
    (item.lastElementChild.children[focused] as HTMLElement | undefined)?.focus();
  }

  choose(id: string | null) {
    for (const [each, { item, button }] of this.shown) {
      button.ariaPressed = String(each === id);
      const { element } = this;
      const hidden =
        item.offsetLeft < element.scrollLeft ||
        item.offsetLeft + item.offsetWidth > element.scrollLeft + element.clientWidth;
      if (each === id && hidden) element.scrollLeft = item.offsetLeft - element.clientWidth / 2;
    }
  }
}
