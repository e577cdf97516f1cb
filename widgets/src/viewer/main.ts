// The widgets: a piece, a sheet of pieces, or a chat.
import type { RenderProps } from "@anywidget/types";
import { carrierOf } from "./bundles";
import { wasCleared } from "./cells";
import chat from "./chat.css";
import { showChat } from "./chat-view";
import { fill, h } from "./dom";
import panels from "./panels.css";
import { showPiece } from "./piece-view";
import { showSheet } from "./sheet-view";
import type { ChatState, SheetState, State } from "./state";
import styles from "./viewer.css";

export function render({ model, el }: RenderProps<State & SheetState & ChatState>) {
  el.classList.add("liminal", "tex2jax_ignore");
  fill(el, h("style", {}, styles, panels, chat));
  const show = model.get("chat") ? showChat : model.get("sheet") ? showSheet : showPiece;
  const dispose = show(model, el);
  const carrier = carrierOf(model, "viewer");
  return () => {
    dispose?.();
    // JupyterLab saves the state of every open widget, whether or not anything shows it.
    setTimeout(
      async () => wasCleared(model.get("cell"), await carrier) && model.send({ what: "close" }),
    );
  };
}
