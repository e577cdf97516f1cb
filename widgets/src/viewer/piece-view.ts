// The piece widget: the picture first, one line of controls, and the rest folded away.
import type { AnyModel } from "@anywidget/types";
import type { Packet } from "../protocol";
import { carrierOf, moduleOf, textOf } from "./bundles";
import { putInCell } from "./cells";
import { CodePanel } from "./code-panel";
import { Deck } from "./deck";
import { action, actions, fill, findingRow, h, iconButton } from "./dom";
import { HistoryPanel } from "./history-panel";
import { refinePanel } from "./refine-panel";
import { Sliders } from "./sliders";
import type { About, Finding, News, Send, State } from "./state";
import { Tabs } from "./tabs";

const urgent = ({ severity, rule }: Finding) => severity === "error" || rule === "flashing";

function verdictOf({ works, score }: About) {
  if (works === null) return ["warning", "Unchecked"];
  return works ? ["good", `Works · ${score?.toFixed(2)}`] : ["error", "Does not work"];
}

function captionOf({ provenance, edited, notes, hint }: About, send: Send) {
  const original = h("button", { onclick: () => send("original") }, "Back to the original");
  return [
    h("p", {}, provenance, edited && original),
    ...notes.map((note) => h("p", {}, note)),
    hint && h("p", {}, `${hint[0]} `, h("code", {}, hint[1])),
  ];
}

function packetsOf(shapes: NonNullable<News["data"]>, buffers: DataView[]) {
  const left = [...buffers];
  const packets = Object.entries(shapes).map(([name, [shape, count]]) => [
    name,
    { ...shape, buffers: left.splice(0, count) },
  ]);
  return Object.fromEntries(packets) as Record<string, Packet>;
}

export function showPiece(model: AnyModel<State>, el: HTMLElement) {
  const problems = h("div", { role: "alert" });
  const remark = h("div", { className: "liminal-remark", role: "status" });
  const awaited = h(
    "p",
    { className: "liminal-caption" },
    "It plays when the kernel sends its data. If that has restarted, run the cell.",
  );
  const report = (
    message: string,
    severity: Finding["severity"] = "error",
    line: number | null = null,
  ) => problems.append(findingRow({ severity, message, line }));
  const send: Send = (what, value) => {
    if (remark.ariaBusy !== "true") fill(remark);
    model.send({ what, value });
  };
  const toCell = async (source: string) => {
    const said = await putInCell(source, model.get("cell"), await carrierOf(model, "viewer"));
    fill(
      remark,
      said ?? "This front end lets a widget neither add a cell nor copy. Select the code instead.",
    );
  };

  const deck = new Deck(el, model.get("about").set);
  const sliders = new Sliders(
    (values) => deck.tune(values),
    (values) => send("params", values),
  );
  const code = new CodePanel(send, () => moduleOf(model, "editor"), toCell);
  const history = new HistoryPanel(send, toCell);
  const refine = refinePanel(send);
  const [findings, formats, caption] = [
    h("div"),
    actions(),
    h("div", { className: "liminal-caption" }),
  ];
  const tabs = new Tabs();
  const tab = (name: string) => h("button", {}, name);
  const verdict = tabs.add(h("button", { title: "Findings" }), findings);
  const parameters = tabs.add(tab("Parameters"), sliders.element);
  const past = tabs.add(tab("History"), history.element, () => send("history"));
  const reseed = iconButton("reseed", "Another seed", () => send("reseed"));
  const save = tabs.add(
    iconButton("export", "Export", () => {}),
    formats,
  );
  const bar = h(
    "div",
    { className: "liminal-bar" },
    h("div", {}, deck.toggle, deck.restart, reseed, deck.silence, deck.expand, save, verdict),
    h(
      "div",
      {},
      parameters,
      tabs.add(tab("Code"), code.element, () => code.open()),
      past,
      tabs.add(tab("Refine"), refine.element),
    ),
  );
  const below = h(
    "div",
    { className: "liminal-below" },
    bar,
    deck.microphone.element,
    remark,
    problems,
    tabs.element,
    caption,
  );
  // Keys typed here are not for the notebook's shortcuts.
  below.dataset.lmSuppressShortcuts = "true";
  el.append(deck.slot, below);

  deck.onwidth = (width) => below.style.setProperty("--liminal-width", `${width}px`);
  deck.onfault = ({ kind, message, line }) => {
    // The check has usually met the same fault already.
    if (kind === "blocked" || problems.textContent?.includes(message.replace(/[. ]+$/, ""))) return;
    report(message, "error", line);
    if (line) code.mark([line]);
  };

  function showAbout() {
    const about = model.get("about");
    const [kind, text] = verdictOf(about);
    const errors = about.findings.filter(urgent);
    const advice = about.findings.filter((finding) => !urgent(finding));
    verdict.className = `liminal-verdict liminal-${kind}`;
    fill(
      verdict,
      text,
      advice.length > 0 && h("small", { title: "Findings" }, String(advice.length)),
    );
    fill(problems, ...errors.map(findingRow));
    fill(
      findings,
      h("p", {}, about.description || "There is nothing more to say."),
      ...advice.map(findingRow),
    );
    fill(caption, ...captionOf(about, send));
    code.mark(errors.flatMap(({ line }) => line ?? []));
    // A slider can make a piece flash, which is only known a moment later.
    if (about.held && !about.set) deck.play(false);
  }

  async function showVersion() {
    const piece = model.get("piece");
    code.show(piece);
    history.moveTo(piece.id);
    sliders.show(piece.parameters);
    parameters.hidden = piece.parameters.length === 0;
    reseed.hidden = refine.seeds.hidden = !piece.seeded;
    const saves = piece.formats.map((each) =>
      action(each.slice(1).toUpperCase(), () => send("export", each)),
    );
    fill(formats, h("span", {}, "Save beside the notebook as"), ...saves);
    if (past.ariaExpanded === "true") model.send({ what: "history" });
    const bundles: Record<string, string> = {};
    for (const name of ["stage", ...piece.job.program.bundles, ...piece.job.program.carries]) {
      bundles[name] = await textOf(await carrierOf(model, name));
    }
    if (piece !== model.get("piece")) return;
    if (!deck.show(piece, model.get("about"), bundles, sliders.held))
      report("The last good version plays on.", "advice");
  }

  function hear(news: News, buffers: DataView[]) {
    if (news.data) {
      awaited.remove();
      deck.feed(packetsOf(news.data, buffers));
    }
    if (news.problem) report(news.problem);
    if (news.history) history.show(news.history);
    if (news.choices) refine.choices.show(news.choices, null);
    if (news.card) history.cards.update(news.card);
    if (news.diff !== undefined) history.showDiff(news.diff);
    if (news.busy === undefined) return;
    if (news.busy && remark.ariaBusy === "true")
      remark.firstElementChild?.replaceChildren(news.busy);
    else if (news.busy)
      fill(
        remark,
        h("span", {}, news.busy),
        action("Stop", () => send("stop")),
      );
    else fill(remark, news.said);
    remark.ariaBusy = String(news.busy !== null);
  }

  deck.onvacant = showVersion;
  model.on("change:about", showAbout);
  model.on("change:piece", showVersion);
  model.on("msg:custom", hear);
  showAbout();
  showVersion();
  if (Object.keys(model.get("piece").job.data).length > 0) {
    remark.after(awaited);
    send("data");
  }
  return () => {
    deck.dispose();
    code.dispose();
  };
}
