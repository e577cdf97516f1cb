// The widgets: a piece, or a sheet of pieces.
import type { RenderProps } from "@anywidget/types";
import { carrierOf } from "./bundles";
import { wasCleared } from "./cells";
import { fill, h } from "./dom";
import panels from "./panels.css";
import { showPiece } from "./piece-view";
import { showSheet } from "./sheet-view";
import type { SheetState, State } from "./state";
import styles from "./viewer.css";

export function render({ model, el }: RenderProps<State & SheetState>) {
  el.classList.add("liminal", "tex2jax_ignore");
  fill(el, h("style", {}, styles, panels));
  const dispose = model.get("sheet") ? showSheet(model, el) : showPiece(model, el);
  const carrier = carrierOf(model, "viewer");
  return () => {
    dispose?.();
    // JupyterLab saves the state of every open widget, whether or not anything shows it.
    setTimeout(
      async () => wasCleared(model.get("cell"), await carrier) && model.send({ what: "close" }),
    );
  };
}
