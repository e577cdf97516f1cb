// The chat panel. Its piece is a widget of its own, beside it.
import type { AnyModel } from "@anywidget/types";
import { carrierOf } from "./bundles";
import { putInCell } from "./cells";
import { action, diffRows, fill, h } from "./dom";
import type { ChatState, Send, Turn } from "./state";

const OPENERS = ["a spiral galaxy, violet and gold", "/interview", "/help"];

/** Fenced blocks and `names` become code. The rest stays as it was written. */
function prose(text: string) {
  return text.split(/```[^\n]*\n([\s\S]*?)(?:```\n*|$)/).map((part, place) => {
    if (place % 2) return h("pre", {}, part.trimEnd());
    const runs = part.trim().split(/`([^`\n]+)`/);
    return part.trim() && h("p", {}, ...runs.map((run, at) => (at % 2 ? h("code", {}, run) : run)));
  });
}

export function showChat(model: AnyModel<ChatState>, el: HTMLElement) {
  const send: Send = (what, value) => model.send({ what, value });
  const turns = h("div", { role: "log", ariaLabel: "Chat" });
  const [streamed, offers] = [
    h("div", { className: "liminal-streamed" }),
    h("div", { className: "liminal-offers" }),
  ];
  const scroller = h("div", { className: "liminal-talk" }, turns, streamed, offers);
  const remark = h("div", { className: "liminal-caption", role: "status" });
  const words = h("textarea", { rows: 1, ariaLabel: "Message" });
  const button = action("Send", () => (model.get("chat").busy ? send("stop") : submit()));
  el.append(scroller, h("div", { className: "liminal-ask" }, words, button), remark);
  el.classList.add("liminal-chat");
  el.dataset.lmSuppressShortcuts = "true";

  let recalled = 0;
  const fit = () => {
    words.rows = Math.min(words.value.split("\n").length, 6);
  };
  function submit() {
    if (!words.value.trim() || model.get("chat").busy) return;
    send("say", words.value);
    [words.value, recalled] = ["", 0];
    fit();
  }
  words.oninput = fit;
  words.onkeydown = (event) => {
    const mine = model.get("chat").turns.filter((turn) => turn.mine);
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit();
    else if (event.key === "ArrowUp" && (!words.value || recalled) && recalled < mine.length)
      words.value = mine.at(-++recalled)?.text ?? "";
    else return;
    event.preventDefault();
  };

  const toEnd = () => scroller.scrollTo(0, scroller.scrollHeight);
  const offer = (choice: string) => action(choice, () => send("say", choice));

  function rowOf({ number, mine, text, listing, problem, card }: Turn) {
    const kind = mine ? "liminal-mine" : problem ? "liminal-finding liminal-error" : "";
    const isDiff = listing.startsWith("--- ");
    const said = h(
      "div",
      {},
      ...(mine ? [h("p", {}, text)] : prose(text)),
      card &&
        h(
          "button",
          { className: "liminal-link", onclick: () => send("cell", number) },
          "Put it in a cell",
        ),
    );
    const picture = h("button", {
      className: "liminal-thumb",
      onclick: () => send("open", number),
    });
    if (card) {
      picture.ariaLabel = picture.title = `Show: ${card.title}`;
      picture.dataset.id = card.id;
      fill(picture, card.picture && h("img", { src: card.picture, alt: "" }));
    }
    return h(
      "div",
      { className: `liminal-turn ${kind}` },
      card && picture,
      said,
      listing &&
        h(
          "pre",
          { className: isDiff ? "liminal-diff" : "" },
          ...(isDiff ? diffRows(listing) : [listing]),
        ),
    );
  }

  let shown = -1;
  function show() {
    const { turns: all, present, author, busy, question } = model.get("chat");
    const added = all.filter(({ number }) => number > shown);
    turns.append(...added.map(rowOf));
    shown = all.at(-1)?.number ?? -1;
    for (const each of turns.querySelectorAll<HTMLElement>(".liminal-thumb"))
      each.ariaPressed = String(each.dataset.id === present);
    if (added.length > 0 || question || !busy) fill(streamed);
    const answer = (label: string, yes: boolean) =>
      action(label, () => send("answer", [question, yes]));
    if (question)
      fill(
        offers,
        h("pre", { className: "liminal-finding liminal-warning", role: "alert" }, question),
        answer("Yes", true),
        answer("No", false),
      );
    else if (busy) fill(offers);
    else if (all.length > 0) fill(offers, ...(all.at(-1)?.choices ?? []).map(offer));
    else
      fill(
        offers,
        h("p", {}, "Describe a piece, ask a question, or name a file to fix."),
        ...OPENERS.map(offer),
      );
    words.placeholder = present ? "slower, and warmer" : "a calming blue particle system";
    button.textContent = busy ? "Stop" : "Send";
    fill(remark, question ? "It waits for your answer." : busy ? "Working…" : `With ${author}`);
    if (added.length > 0 || question || !busy) requestAnimationFrame(toEnd);
  }

  model.on("change:chat", show);
  model.on("msg:custom", async (news: { streamed?: string; doing?: string; cell?: string }) => {
    if (news.cell) {
      const said = await putInCell(news.cell, model.get("cell"), await carrierOf(model, "viewer"));
      fill(remark, said ?? "This front end lets a widget neither add a cell nor copy. Use /code.");
    }
    if (!model.get("chat").busy) return;
    if (news.doing) fill(remark, news.doing);
    if (news.streamed) {
      fill(streamed, ...prose(news.streamed));
      toEnd();
    }
  });
  show();
  return undefined;
}
