// The page that Python drives to capture a piece.
import { heap } from "./heap";
import type { Job, Rig, Shot, Step } from "./protocol";
import { loaded, Sandbox } from "./sandbox";

/** Playwright takes quadratic time over one long message, so long answers go in parts. */
const PART = 2_000_000;
const LITTER_BYTES = 24e6;

const bundles: Record<string, string> = {};
let spare: { key: string; sandbox: Promise<Sandbox> } | undefined;
let current: Sandbox;
let size: number | null = null;
let ahead: Promise<Shot> | undefined;
let unsent = "";
let swept = 0;

function open(rig: Rig): Promise<Sandbox> {
  return new Promise((resolve) => {
    const sandbox = new Sandbox(rig, bundles, () => resolve(sandbox));
    // Out of view, the browser spends nothing on compositing frames that nobody captures.
    Object.assign(sandbox.frame.style, { position: "fixed", top: "0", left: "-100000px" });
    document.body.append(sandbox.frame);
  });
}

function spareFor(rig: Rig) {
  const key = JSON.stringify(rig);
  if (spare?.key !== key) {
    spare?.sandbox.then((sandbox) => sandbox.close());
    spare = { key, sandbox: open(rig) };
  }
  return spare.sandbox;
}

/** How a layer is rasterised depends on how it last was, so each screenshot starts afresh. */
async function hide() {
  const { style } = current.frame;
  if (style.left === "-100000px" || style.visibility) return;
  style.visibility = "hidden";
  await new Promise(requestAnimationFrame);
}

/** Garbage that one piece leaves would hide the growth of the next one's heap. */
function sweep() {
  if (heap() - swept < LITTER_BYTES) return;
  Reflect.get(window, "gc")();
  swept = heap();
}

const calls = {
  learn([name, code]: [string, string]) {
    bundles[name] = code;
  },

  /** Loads a frame ahead of need, as loading a library costs more than most pieces do. */
  prepare(rig: Rig) {
    spareFor(rig);
  },

  async start({ job, rig }: { job: Job; rig: Rig }) {
    current = await spareFor(rig);
    spare = ahead = undefined;
    size = job.capture?.size ?? null;
    current.frame.style.background = job.capture?.transparent ? "none" : "#fff";
    current.fit(job);
    return current.call("start", loaded(job, bundles));
  },

  async advance({ step, next }: { step: Step; next: Step | null }) {
    const [shot] = await Promise.all([ahead ?? current.call("advance", step), hide()]);
    // The piece runs on while this picture travels, unless a screenshot is still to be taken.
    const free = next && (shot.picture === "same" || typeof shot.picture === "object");
    ahead = free ? current.call("advance", next) : undefined;
    if (shot.picture === "page") {
      current.fit(shot.extent, size ? size / Math.max(shot.extent.width, shot.extent.height) : 1);
      await calls.pan([0, 0]);
    }
    return shot;
  },

  /** Brings this point of the picture to the top left of the window. */
  async pan([x, y]: [number, number]) {
    const { style } = current.frame;
    const hidden = style.left === "-100000px";
    Object.assign(style, { left: `${-x}px`, top: `${-y}px`, visibility: "" });
    // A frame is not painted until the browser has noticed that it is in view.
    if (hidden) await current.call("painted");
  },

  async sound([from, to]: [number, number]) {
    const samples = new Blob([await current.call("sound", from, to)]);
    const reader = new FileReader();
    await new Promise((done) => Object.assign(reader, { onload: done }).readAsDataURL(samples));
    return String(reader.result).split(",")[1];
  },

  async finish(next: Rig) {
    const report = await current.call("report");
    const used = current;
    // After the answer has left, so that Python works on the frames meanwhile.
    setTimeout(() => {
      used.close();
      sweep();
      spareFor(next);
    });
    return report;
  },
};

/** The next part of the answer, after a "+" if there is more and a "." if not. */
function more() {
  const part = unsent.slice(0, PART);
  unsent = unsent.slice(PART);
  return (unsent ? "+" : ".") + part;
}

async function call(name: keyof typeof calls, argument: never) {
  unsent = JSON.stringify((await calls[name](argument)) ?? null);
  return more();
}

Object.assign(window, { host: { call, more } });
