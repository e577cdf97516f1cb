// A grid of pieces: the gallery, a history or some variations.
import type { AnyModel } from "@anywidget/types";
import { Cards } from "./cards";
import { action, actions, fill, findingRow, h, iconButton, onEnter } from "./dom";
import type { Card, Send, SheetState } from "./state";

export function showSheet(model: AnyModel<SheetState>, el: HTMLElement) {
  const send: Send = (what, value) => model.send({ what, value });
  const toolsOf = ({ id, starred, place }: Card) => {
    if (starred === undefined) return [];
    const star = iconButton("star", "Star", () => send(starred ? "unstar" : "star", id));
    star.ariaPressed = String(starred);
    return place ? [star] : [star, iconButton("bin", "Delete", () => send("delete", id))];
  };
  const cards = new Cards("grid", (id) => send("open", id), toolsOf);
  const query = h("input", {
    type: "search",
    placeholder: "Search by meaning",
    ariaLabel: "Search",
  });
  const starred = action("Starred", () => send("starred", starred.ariaPressed !== "true"));
  const head = h("div", { className: "liminal-ask" }, query, starred);
  const foot = h("div", { role: "status" });
  query.value = model.get("sheet").browsing?.query ?? "";
  onEnter(query, () => send("search", query.value));
  query.oninput = () => query.value || send("search", "");
  el.append(h("div", { className: "liminal-sheet" }, head, cards.element, foot));
  el.dataset.lmSuppressShortcuts = "true";

  const show = () => {
    const { cards: all, chosen, browsing, archive, problem } = model.get("sheet");
    cards.show(all, chosen);
    head.hidden = !browsing;
    fill(foot, problem && findingRow({ severity: "error", message: problem, line: null }));
    if (archive) {
      const breed = action(archive.busy ? "Breeding…" : "Breed the starred", () => send("breed"));
      breed.disabled = archive.busy || !all.some((card) => card.starred);
      cards.element.classList.add("liminal-archive");
      cards.element.style.setProperty("--liminal-grid", String(archive.grid));
      const axes = `→ ${archive.axes[0]} · ↑ ${archive.axes[1]}`;
      foot.append(actions(h("span", {}, axes, h("br"), archive.summary), breed));
    }
    if (!browsing) return;
    const { total, start, page, deleted } = browsing;
    starred.ariaPressed = String(browsing.starred);
    const none =
      browsing.query || browsing.starred ? "Nothing here matches." : "There are no pieces yet.";
    const place = total > page ? `${start + 1}–${start + all.length} of ` : "";
    foot.append(
      actions(
        h(
          "span",
          {},
          total ? `${place}${total.toLocaleString()} piece${total > 1 ? "s" : ""}` : none,
        ),
        deleted !== null && action(`Bring back “${deleted.slice(0, 24)}”`, () => send("undo")),
        start > 0 && action("Newer", () => send("page", start - page)),
        start + page < total && action("Older", () => send("page", start + page)),
      ),
    );
  };
  model.on("change:sheet", show);
  show();
}
