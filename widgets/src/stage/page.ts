// Makes the frame behave the same for every host, and runs a program's page in it.
import type { Job } from "../protocol";
import { type Faults, PIECE_FILE } from "./faults";
import type { Loading } from "./loading";
import { resized, watchSize } from "./oversize";
import type { Shortcuts } from "./shortcuts";
import { wrap, wrapSetter } from "./wrap";

/** Past this, browsers hand out a canvas that silently draws nothing. */
const MAX_CANVAS_SIDE = 16384;

export function runScript(code: string) {
  const script = document.createElement("script");
  script.text = code;
  document.head.append(script);
  script.remove();
}

export function runOwnScript(code: string, faults: Faults) {
  faults.compiling = true;
  runScript(`${code}\n//# sourceURL=${PIECE_FILE}`);
  faults.compiling = false;
}

export function tameWindow(shortcuts: Shortcuts | undefined) {
  // A content policy does not cover WebRTC.
  Object.assign(window, { RTCPeerConnection: undefined, webkitRTCPeerConnection: undefined });
  // The host sizes the frame to fit the picture, which must not make the piece resize in turn.
  addEventListener("resize", (event) => event.stopImmediatePropagation(), true);
  // A link would replace the piece with an error page.
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) event.preventDefault();
  });
  // The real ones throw in a sandbox. These last as long as the piece does.
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { value: new MemoryStorage() });
  }
  // The host decides how large a piece is, so asking for the whole screen does nothing.
  Object.defineProperty(document, "fullscreenEnabled", { value: true });
  Element.prototype.requestFullscreen = document.exitFullscreen = async () => {};
  // A pointer that a script made up cannot be captured, and nothing depends on it.
  for (const name of ["setPointerCapture", "releasePointerCapture"]) {
    if (shortcuts) wrap(Element.prototype, name, () => {});
  }

  wrap(HTMLCanvasElement.prototype, "getContext", (original, [kind, options], canvas) => {
    if (!String(kind).includes("webgl")) return original(kind, options);
    // Otherwise what a WebGL canvas holds depends on when the browser last showed it.
    const gl = original(kind, { ...options, preserveDrawingBuffer: true });
    if (gl && shortcuts) {
      watchSize(gl, canvas);
      shortcuts.watch(gl);
    }
    return gl;
  });
  for (const side of ["width", "height"]) {
    wrapSetter(HTMLCanvasElement.prototype, side, (set, pixels, canvas) => {
      if (pixels > MAX_CANVAS_SIDE) {
        throw new RangeError(
          `A canvas ${side} of ${pixels} px is past the limit of ${MAX_CANVAS_SIDE} px`,
        );
      }
      set(pixels);
      resized(canvas);
    });
  }
}

class MemoryStorage {
  [key: string]: unknown;
  get length() {
    return Object.keys(this).length;
  }
  key(index: number) {
    return Object.keys(this)[index] ?? null;
  }
  getItem(key: string) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key: string, value: unknown) {
    this[key] = String(value);
  }
  removeItem(key: string) {
    delete this[key];
  }
  clear() {
    for (const key of Object.keys(this)) this.removeItem(key);
  }
}

export function setViewport({ width, height, density }: Job) {
  Object.assign(window, { innerWidth: width, innerHeight: height, devicePixelRatio: density });
}

export async function runPage({ program }: Job, faults: Faults, loading: Loading) {
  // Scripts that are parsed this way never run by themselves.
  const page = new DOMParser().parseFromString(program.markup, "text/html");
  for (const element of page.querySelectorAll("script[src], meta[http-equiv]")) element.remove();
  loading.inMarkup(page);
  for (const part of ["documentElement", "body"] as const) {
    for (const { name, value } of page[part].attributes) document[part].setAttribute(name, value);
  }
  document.head.append(...page.head.childNodes);
  document.body.append(...page.body.childNodes);

  for (const script of program.scripts) {
    if ("address" in script) await loading.track(fetchScript(script.address));
    else runOwnScript(script.code, faults);
  }
  // The frame loaded before the piece arrived, but pieces wait for these.
  document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
  dispatchEvent(new Event("load"));
}

function fetchScript(src: string) {
  return new Promise((done) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src, onload: done, onerror: done }));
  });
}
