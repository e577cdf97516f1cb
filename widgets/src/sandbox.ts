// The two nested frames that every piece runs in, and the line into them.
import type { Box, Job, Look, Notice, Rig, StageCalls } from "./protocol";

/** Relative addresses resolve here, where nothing can be. `loading.ts` answers for it. */
const FILES = "https://files.invalid/";

function innerPolicy(network: boolean) {
  const sources = `data: blob:${network ? " https: http:" : ""}`;
  return [
    "default-src 'none'",
    `script-src 'unsafe-inline' 'unsafe-eval' ${sources}`,
    `style-src 'unsafe-inline' ${sources}`,
    ...["img", "font", "media", "connect"].map((kind) => `${kind}-src ${sources}`),
    "worker-src blob:",
    "form-action 'none'",
    `base-uri ${FILES}`,
  ].join("; ");
}

const page = (policy: string, body: string) =>
  `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">${body}`;

// Code arrives as messages and never as markup, so nothing in it needs escaping.
const INNER = `<base href="${FILES}">
<style>html,body{margin:0}html{overflow:hidden!important}canvas{display:block}</style><body><script>
document.currentScript.remove();
onmessage = (event) => {
  if (event.source !== parent.parent) return;
  onmessage = null;
  window.liminalPort = event.ports[0];
  const script = document.createElement("script");
  script.text = event.data;
  document.head.append(script);
  script.remove();
};</script>`;

// Only the parent's `frame-src` can stop a frame from navigating away from its own policy.
function outerPage(network: boolean) {
  const inner = page(innerPolicy(network), INNER)
    .replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;");
  return page(
    "frame-src 'none'",
    `<style>html,body,iframe{margin:0;border:0;width:100%;height:100%;display:block;overflow:hidden}</style>
<iframe title="Piece" sandbox="allow-scripts" allow="autoplay *" srcdoc="${inner}"></iframe>`,
  );
}

export function rigFor({ program, network }: Job, record: number | null): Rig {
  return { bundles: program.bundles, network, record };
}

/** The job, with the text of the bundles that its driver carries. */
export function loaded(job: Job, code: Record<string, string>): Job {
  const carried = job.program.carries.map((name) => [name, code[name]]);
  return { ...job, carried: Object.fromEntries(carried) };
}

type Reply =
  { id: number; value?: unknown; error?: string } | { notice: Notice } | { gone: string };

export class Sandbox {
  readonly frame = document.createElement("iframe");
  onnotice: (notice: Notice) => void = () => {};
  private port: MessagePort | undefined;
  private replies = new Map<number, (reply: { value?: unknown; error?: string }) => void>();
  private calls = 0;
  private scale = 1;
  private zoom = 1;

  /**
   * `code` has the text of each bundle by name. `onready` is called each time that the rig's
   * bundles have loaded: a frame that is moved in the document starts again from nothing.
   */
  constructor(rig: Rig, code: Record<string, string>, onready: () => void) {
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.style.cssText = "border:0;display:block;color-scheme:light;transform-origin:0 0";
    this.frame.allow = "autoplay *";
    this.frame.srcdoc = outerPage(rig.network);
    this.frame.addEventListener("load", async () => {
      const { port1, port2 } = new MessageChannel();
      this.port?.close();
      this.port = port1;
      port1.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("notice" in data) {
          return "look" in data.notice ? this.wear(data.notice.look) : this.onnotice(data.notice);
        }
        if ("gone" in data) {
          for (const answer of this.replies.values()) answer({ error: data.gone });
          return this.replies.clear();
        }
        this.replies.get(data.id)?.(data);
        this.replies.delete(data.id);
      };
      this.frame.contentWindow?.[0]?.postMessage(code.stage, "*", [port2]);
      this.call("rig", rig);
      await Promise.all(rig.bundles.map((name) => this.call("load", code[name] ?? "")));
      onready();
    });
  }

  call<Name extends keyof StageCalls>(name: Name, ...args: Parameters<StageCalls[Name]>) {
    const id = this.calls++;
    return new Promise<unknown>((resolve, reject) => {
      this.replies.set(id, ({ value, error }) =>
        error === undefined ? resolve(value) : reject(new Error(error)),
      );
      this.port?.postMessage({ id, name, args });
    }) as ReturnType<StageCalls[Name]>;
  }

  /** Gives the piece `extent` CSS pixels of page, shown `scale` times as large. */
  fit(extent: Box, scale = 1) {
    this.frame.style.width = `${extent.width}px`;
    this.frame.style.height = `${extent.height}px`;
    this.scale = scale;
    this.transform();
  }

  /** The piece's own code could have sent this, so the filter may fetch nothing. */
  private wear({ zoom, filter }: Look) {
    this.zoom = Math.max(Number(zoom) || 1, 1);
    if (/^(?:(?:hue-rotate|saturate|brightness)\([\w.+-]+\) ?)+$/.test(filter)) {
      this.frame.style.filter = filter;
    }
    this.frame.style.clipPath = `inset(${50 - 50 / this.zoom}%)`;
    this.transform();
  }

  private transform() {
    const shift = 50 - 50 * this.zoom;
    this.frame.style.transform = `scale(${this.scale}) translate(${shift}%, ${shift}%) scale(${this.zoom})`;
  }

  close() {
    this.port?.close();
    this.frame.remove();
  }
}
