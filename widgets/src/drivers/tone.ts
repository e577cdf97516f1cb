// Tone.js. Most pieces wait for a click, so the stage gives them one.
import { scope } from "../sound/scope";
import { wrap } from "../stage/wrap";
import { watchNotes } from "./tone/notes";

declare const Tone: { getTransport(): { state: string; bpm: { value: number } } };

const PRESSES = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];

/** The likeliest thing to press for the music to start. */
function playButton(listening: Set<EventTarget>) {
  const handlers = PRESSES.map((name) => `on${name}`);
  const everything = [...document.querySelectorAll("*"), document, window];
  const candidates = everything.filter(
    (each) => listening.has(each) || handlers.some((name) => Reflect.get(each, name)),
  );
  const label = (each: EventTarget) =>
    each instanceof Element ? `${each.id} ${each.className} ${each.textContent.slice(0, 40)}` : "";
  return (
    candidates.find((each) => /play|start|begin/i.test(label(each))) ??
    candidates.find((each) => !/stop|pause|mute|reset/i.test(label(each)))
  );
}

globalThis.liminalDriver = async (stage) => {
  const listening = new Set<EventTarget>();
  wrap(EventTarget.prototype, "addEventListener", (original, args, target) => {
    if (PRESSES.includes(args[0])) listening.add(target ?? window);
    return original(...args);
  });
  const notes = stage.job.capture ? watchNotes(stage.record ?? 0) : [];
  await stage.runPage();
  await stage.settle();
  const button = Tone.getTransport().state === "started" ? undefined : playButton(listening);
  for (const name of PRESSES) button?.dispatchEvent(new MouseEvent(name, { bubbles: true }));
  await stage.settle();
  const draw = stage.job.program.settings.ownPage ? undefined : scope(stage);
  return {
    fills: true,
    tick: ({ index }) => draw?.(index),
    score: () => ({ tempo: Tone.getTransport().bpm.value, notes }),
  };
};
