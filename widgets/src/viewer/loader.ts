// Every widget saves its own copy of this, so it only fetches the shared viewer.
import type { RenderProps } from "@anywidget/types";
import { moduleOf } from "./bundles";
import type { Shared } from "./state";

export default {
  render: async (props: RenderProps<Shared>) =>
    (await moduleOf(props.model, "viewer")).render(props),
};
