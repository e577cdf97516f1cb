// The page that Python drives to capture a piece.
import type { Job, Shot, Step } from "./protocol";
import { Sandbox } from "./sandbox";

const bundles = new Map<string, string>();
let spare: { names: string; sandbox: Promise<Sandbox> } | undefined;
let current: Sandbox;
let ahead: Promise<Shot> | undefined;

function open(names: string[]): Promise<Sandbox> {
  return new Promise((resolve) => {
    const code = names.map((name) => bundles.get(name) ?? "");
    const sandbox = new Sandbox(code, () => resolve(sandbox));
    // Out of view, the browser spends nothing on compositing frames that nobody captures.
    Object.assign(sandbox.frame.style, { position: "fixed", top: "0", left: "-100000px" });
    document.body.append(sandbox.frame);
  });
}

function spareFor(names: string[]) {
  if (spare?.names !== names.join()) {
    spare?.sandbox.then((sandbox) => sandbox.close());
    spare = { names: names.join(), sandbox: open(names) };
  }
  return spare.sandbox;
}

const calls = {
  learn([name, code]: [string, string]) {
    bundles.set(name, code);
  },

  /** Loads a frame ahead of need, as loading a library costs more than most pieces do. */
  prepare(names: string[]) {
    spareFor(names);
  },

  async start(job: Job) {
    current = await spareFor(["stage", ...job.program.bundles]);
    spare = ahead = undefined;
    current.fit(job);
    await current.call("start", job);
  },

  async advance({ next, ...step }: Step & { next: number | null }) {
    const shot = await (ahead ?? current.call("advance", step));
    // The piece runs on while this picture travels, unless a screenshot is still to be taken.
    const free = next !== null && shot.picture !== "page" && shot.picture !== "pending";
    ahead = free ? current.call("advance", { ...step, frame: next }) : undefined;
    if (shot.picture === "page") {
      current.fit(shot.extent, step.size / Math.max(shot.extent.width, shot.extent.height));
      current.frame.style.left = "0";
      await current.call("painted");
    }
    return shot;
  },

  async finish(next: string[]) {
    const report = await current.call("report");
    const used = current;
    // After the answer has left, so that Python works on the frames meanwhile.
    setTimeout(() => {
      used.close();
      spareFor(next);
    });
    return report;
  },
};

async function call(name: keyof typeof calls, argument: never) {
  return JSON.stringify((await calls[name](argument)) ?? null);
}

Object.assign(window, { host: { call } });
