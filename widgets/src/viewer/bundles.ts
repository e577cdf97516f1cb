// JavaScript reaches the browser through shared widgets, once for the whole notebook.
import type { AnyModel } from "@anywidget/types";
import type { Shared } from "./state";

export interface Carrier {
  get(key: "gzipped"): string;
  unzipped?: Promise<string>;
  moduleAddress?: string;
}

export async function carrierOf(model: AnyModel<Shared>, name: string) {
  const id = model.get("bundles")[name]?.replace("IPY_MODEL_", "") ?? "";
  return (await model.widget_manager.get_model(id)) as unknown as Carrier;
}

export async function moduleOf(model: AnyModel<Shared>, name: string) {
  const carrier = await carrierOf(model, name);
  const code = await textOf(carrier);
  carrier.moduleAddress ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return import(carrier.moduleAddress);
}

export function textOf(carrier: Carrier): Promise<string> {
  carrier.unzipped ??= new Response(
    new Blob([Uint8Array.from(atob(carrier.get("gzipped")), (byte) => byte.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("gzip")),
  ).text();
  return carrier.unzipped;
}
