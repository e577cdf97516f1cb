// Every widget saves its own copy of this, so it only fetches the shared viewer.
import type { RenderProps } from "@anywidget/types";
import { carrierOf, textOf } from "./bundles";
import type { State } from "./state";

export default {
  async render(props: RenderProps<State>) {
    const carrier = await carrierOf(props.model, "viewer");
    const code = await textOf(carrier);
    carrier.moduleAddress ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    return (await import(carrier.moduleAddress)).render(props);
  },
};
