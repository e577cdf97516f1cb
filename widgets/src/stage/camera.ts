// Reads the picture back.
import type { CaptureOptions, Look, Shot } from "../protocol";
import type { Layout } from "./layout";
import { pictureOf } from "./oversize";

// Kept from before the stage wraps it: the camera's own look is not the piece reading its canvas.
const { drawImage } = CanvasRenderingContext2D.prototype;

export class Camera {
  private film = document.createElement("canvas");
  private previous: Uint32Array | undefined;
  /** Whether the page may look different from its last screenshot. */
  stale = true;

  constructor() {
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => {
      this.stale = true;
    }).observe(document, everything);
  }

  shoot(
    layout: Layout,
    options: CaptureOptions,
    format: "png" | "jpeg",
    look?: Look,
  ): Shot["picture"] {
    const { canvas, extent } = layout;
    if (!canvas) {
      const same = !this.stale && !layout.changesUnseen && !look;
      this.stale = false;
      this.previous = undefined;
      return same ? "same" : "page";
    }
    this.stale = true;
    const scale = options.size ? options.size / Math.max(extent.width, extent.height) : 1;
    // Enlarging is left until after the trip to Python, which is paid by the byte.
    const width = Math.max(1, Math.min(canvas.width, Math.round(extent.width * scale)));
    const height = Math.max(1, Math.min(canvas.height, Math.round(extent.height * scale)));
    const resized = width !== this.film.width || height !== this.film.height;
    Object.assign(this.film, { width, height });
    const pen = this.film.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("The browser gave no canvas to capture with");
    const behind = [document.documentElement, document.body, canvas];
    const grounds = behind.map((element) => getComputedStyle(element).backgroundColor);
    for (const colour of options.transparent ? grounds : ["#fff", ...grounds]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, width, height);
    }
    pen.imageSmoothingQuality = canvas.width > 2 * width ? "medium" : "low";
    Reflect.apply(drawImage, pen, [pictureOf(canvas), 0, 0, width, height]);
    if (look) {
      // As the sandbox does to its frame
      const [wide, high] = [width * look.zoom, height * look.zoom];
      Object.assign(pen, { filter: look.filter, globalCompositeOperation: "copy" });
      Reflect.apply(drawImage, pen, [
        this.film,
        (width - wide) / 2,
        (height - high) / 2,
        wide,
        high,
      ]);
    }
    const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    const same = !resized && this.previous && equal(pixels, this.previous);
    this.previous = pixels;
    if (same) return "same";
    const address = this.film.toDataURL(`image/${format}`, options.lossy ? 0.97 : 0.92);
    return { base64: address.slice(address.indexOf(",") + 1) };
  }
}

function equal(a: Uint32Array, b: Uint32Array) {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
