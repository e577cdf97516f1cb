// Widgets have no way to reach cells, so this reaches for JupyterLab's own model of the notebook.
import type { Carrier } from "./bundles";

interface Notebook {
  cells: { getId(): string; outputs?: unknown[]; executionState?: string }[];
  insertCell(place: number, cell: { cell_type: "code"; source: string }): unknown;
}

const notebookOf = (carrier: Carrier): Notebook | undefined =>
  Reflect.get(carrier, "widget_manager")?.context?.model?.sharedModel;

/** Not if it was cut or deleted, as that can be undone, nor if its notebook was closed. */
export function wasCleared(id: string | null, carrier: Carrier) {
  const cell = notebookOf(carrier)?.cells.find((each) => each.getId() === id);
  return cell?.outputs?.length === 0 && cell.executionState !== "running";
}

/** Gives a sentence on what it did. */
export async function putInCell(source: string, after: string | null, carrier: Carrier) {
  const notebook = notebookOf(carrier);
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
