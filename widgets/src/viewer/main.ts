// The piece widget: the picture, a line about it, and its code and findings folded away.
import type { RenderProps } from "@anywidget/types";
import { carrierOf, textOf } from "./bundles";
import { fill, h, setIcon } from "./dom";
import { LiveSet, type Venue } from "./live-set";
import { Microphone } from "./microphone";
import { codeEditor, findingRow, parameterRows } from "./panels";
import { Player } from "./player";
import type { About, Edit, Finding, State } from "./state";
import styles from "./viewer.css";

function verdict({ works, score }: About) {
  const [kind, text] =
    works === null
      ? ["warning", "Unchecked"]
      : works
        ? ["good", `Works · ${score?.toFixed(2)}`]
        : ["error", "Does not work"];
  return h("span", { className: `liminal-verdict liminal-${kind}` }, text);
}

function tabs(names: string[]) {
  const all = names.map((name) => {
    const panel = h("div", { className: "liminal-panel", hidden: true });
    const button = h("button", { ariaExpanded: "false" }, name);
    button.onclick = () => {
      const opening = panel.hidden;
      for (const tab of all) {
        tab.panel.hidden = !(opening && tab.panel === panel);
        tab.button.ariaExpanded = String(!tab.panel.hidden);
      }
    };
    return { panel, button };
  });
  return all;
}

export function render({ model, el }: RenderProps<State>) {
  const send = (edit: Edit) => model.send(edit);
  const name = model.get("about").set;
  const slot = h("div");
  const venue: Venue = {
    slot,
    onleft() {
      seat(new Player(el));
      showPiece();
    },
  };
  let player = LiveSet.named(name)?.moveTo(venue, el) ?? new Player(el);
  const microphone = new Microphone((features) => player.hear(features));
  const toggle = h("button", { className: "liminal-icon" });
  const restart = h("button", { className: "liminal-icon" });
  const status = h("span", { className: "liminal-status" });
  const problems = h("div", { role: "alert" });
  const caption = h("div", { className: "liminal-caption" });
  const [code, params, findings] = tabs(["Code", "Parameters", "Findings"]);
  if (!code || !params || !findings) return;
  const buttons = [code.button, params.button, findings.button];
  const bar = h("div", { className: "liminal-bar" }, toggle, restart, status, ...buttons);
  const below = h("div", { className: "liminal-below" }, bar, microphone.element, problems);
  below.append(code.panel, params.panel, findings.panel, caption);
  // Keys typed here are not for the notebook's shortcuts.
  below.dataset.lmSuppressShortcuts = "true";
  el.classList.add("liminal", "tex2jax_ignore");
  fill(el, h("style", {}, styles), slot, below);

  function play(wanted: boolean) {
    if (wanted && name) LiveSet.start(name, player, venue);
    player.play(wanted);
    setIcon(toggle, wanted ? "pause" : "play", wanted ? "Pause" : "Play");
  }
  setIcon(restart, "restart", "Restart");
  toggle.onclick = () => play(!player.wanted);
  restart.onclick = () => {
    player.restart();
    play(true);
  };

  function seat(next: Player) {
    player = next;
    if (!player.element.isConnected) fill(slot, player.element);
    player.poster.onclick = () => play(true);
    player.onwidth = (width) => below.style.setProperty("--liminal-width", `${width}px`);
    player.onfault = ({ kind, message, line }) => {
      // The check has usually met the same fault already.
      if (kind === "blocked" || problems.textContent?.includes(message.replace(/[. ]+$/, "")))
        return;
      problems.append(findingRow({ severity: "error", message, line }));
    };
  }

  const showAbout = () => {
    const about = model.get("about");
    const urgent = ({ severity, rule }: Finding) => severity === "error" || rule === "flashing";
    const errors = about.findings.filter(urgent);
    const advice = about.findings.filter((finding) => !urgent(finding));
    fill(status, verdict(about));
    fill(problems, ...errors.map(findingRow));
    fill(findings.panel, ...advice.map(findingRow));
    findings.button.textContent = `Findings (${advice.length})`;
    findings.button.hidden = advice.length === 0;
    const original = h(
      "button",
      { onclick: () => send({ original: true }) },
      "Back to the original",
    );
    fill(
      caption,
      h("p", {}, about.provenance, about.edited && original),
      ...about.notes.map((note) => h("p", {}, note)),
      about.hint && h("p", {}, `${about.hint[0]} `, h("code", {}, about.hint[1])),
    );
  };

  const showPiece = async () => {
    const piece = model.get("piece");
    const focused = params.panel.querySelector<HTMLInputElement>("input:focus")?.name;
    fill(code.panel, ...codeEditor(piece.code, send));
    fill(params.panel, ...parameterRows(piece.parameters, send));
    for (const input of params.panel.querySelectorAll("input")) {
      if (input.name === focused) input.focus();
    }
    params.button.hidden = piece.parameters.length === 0;
    const bundles: Record<string, string> = {};
    for (const name of Object.keys(model.get("bundles"))) {
      bundles[name] = await textOf(await carrierOf(model, name));
    }
    if (piece.id !== model.get("piece").id) return;
    const { held, title, description, poster, works } = model.get("about");
    microphone.offer(piece.job.ears?.hears === "microphone");
    const wasPlaying = player.wanted;
    if (wasPlaying && piece.job.program.swaps && (works === false || held)) {
      problems.append(
        findingRow({ severity: "advice", message: "The last good version plays on.", line: null }),
      );
      return play(true);
    }
    if (player.swap(piece.job)) return play(true);
    play(false);
    player.load(
      piece.job,
      bundles,
      [title || "Your sketch", description].filter(Boolean).join(". "),
      poster,
    );
    // Sound never starts unasked, but an edit does not stop it.
    play(!held && (wasPlaying || player.startsByItself));
  };

  model.on("change:about", showAbout);
  model.on("change:piece", showPiece);
  model.on("msg:custom", ({ problem }: { problem: string }) =>
    problems.append(findingRow({ severity: "error", message: problem, line: null })),
  );
  seat(player);
  showAbout();
  showPiece();
  return () => {
    microphone.offer(false);
    if (!LiveSet.named(name)?.outlive(venue)) player.dispose();
  };
}
