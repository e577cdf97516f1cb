import { Cards } from "./cards";
import { action, actions, diffRows, fill, h } from "./dom";
import type { Card, Send } from "./state";

/** The filmstrip. Choosing a picture shows how it differs from the present version. */
export class HistoryPanel {
  readonly cards = new Cards("strip", (id) => this.choose(id));
  private diff = h("pre", { className: "liminal-diff", hidden: true, tabIndex: 0 });
  private offers = h("div");
  readonly element = h("div", {}, this.cards.element, this.diff, this.offers);
  private present = "";
  private chosen = "";

  constructor(
    private send: Send,
    private toCell: (source: string) => void,
  ) {}

  show(cards: Card[]) {
    this.cards.show(cards, this.chosen);
  }

  moveTo(present: string) {
    this.present = present;
    this.choose(present);
  }

  showDiff(text: string) {
    fill(this.diff, ...diffRows(text || " The code is the same."));
    this.diff.hidden = false;
  }

  private choose(id: string) {
    this.chosen = id;
    this.cards.choose(id);
    this.diff.hidden = true;
    if (id === this.present) return fill(this.offers);
    this.send("diff", id);
    const branch = () => {
      this.send("hold", id);
      this.toCell(`import liminal_nb as lm\n\nbranch = lm.gallery()["${id}"]\nbranch`);
    };
    fill(
      this.offers,
      actions(
        action("Branch in a new cell", branch),
        action("Go to this version", () => this.send("go", id)),
      ),
    );
  }
}
