// Widgets have no way to make a cell, so this reaches for JupyterLab's own model of the notebook.
import type { Carrier } from "./bundles";

interface Notebook {
  cells: { getId(): string }[];
  insertCell(place: number, cell: { cell_type: "code"; source: string }): unknown;
}

/** Gives a sentence on what it did. */
export async function putInCell(source: string, after: string | null, carrier: Carrier) {
  const notebook: Notebook | undefined = Reflect.get(carrier, "widget_manager")?.context?.model
    ?.sharedModel;
  const place = notebook?.cells.findIndex((cell) => cell.getId() === after) ?? -1;
  if (notebook && place >= 0) {
    notebook.insertCell(place + 1, { cell_type: "code", source });
    return "It is in a new cell below.";
  }
  return navigator.clipboard?.writeText(source).then(
    () => "This front end does not let a widget add a cell. It is copied, for you to paste.",
    () => undefined,
  );
}
