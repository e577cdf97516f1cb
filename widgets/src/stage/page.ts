// Makes the frame behave the same for every host, and runs a program's page in it.
import type { Job } from "../protocol";
import { type Faults, PIECE_FILE } from "./faults";

/** Past this, browsers hand out a canvas that silently draws nothing. */
const MAX_CANVAS_SIDE = 16384;

export function runScript(code: string) {
  const script = document.createElement("script");
  script.text = code;
  document.head.append(script);
  script.remove();
}

export function tameWindow() {
  // A content policy does not cover WebRTC.
  Object.assign(window, { RTCPeerConnection: undefined, webkitRTCPeerConnection: undefined });
  // The host sizes the frame to fit the picture, which must not make the piece resize in turn.
  addEventListener("resize", (event) => event.stopImmediatePropagation(), true);
  // A link would replace the piece with an error page.
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) event.preventDefault();
  });

  const canvas = HTMLCanvasElement.prototype;
  const getContext = canvas.getContext as (kind: string, options?: object) => unknown;
  Object.assign(canvas, {
    // Otherwise what a WebGL canvas holds depends on when the browser last showed it.
    getContext(kind: string, options?: object) {
      const kept = kind.includes("webgl") ? { ...options, preserveDrawingBuffer: true } : options;
      return getContext.call(this, kind, kept);
    },
  });
  for (const side of ["width", "height"]) {
    const original = Object.getOwnPropertyDescriptor(canvas, side);
    Object.defineProperty(canvas, side, {
      ...original,
      set(pixels: number) {
        if (pixels > MAX_CANVAS_SIDE) {
          const limit = `the limit of ${MAX_CANVAS_SIDE} px`;
          throw new RangeError(`A canvas ${side} of ${pixels} px is past ${limit}`);
        }
        original?.set?.call(this, pixels);
      },
    });
  }
}

export function setViewport({ width, height, density }: Job) {
  Object.assign(window, { innerWidth: width, innerHeight: height, devicePixelRatio: density });
}

export function runPage({ program }: Job, faults: Faults) {
  document.body.insertAdjacentHTML("beforeend", program.markup);
  for (const code of program.scripts) {
    faults.compiling = true;
    runScript(`${code}\n//# sourceURL=${PIECE_FILE}`);
    faults.compiling = false;
  }
  // The frame loaded before the piece arrived, but pieces wait for these.
  document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
  dispatchEvent(new Event("load"));
}
