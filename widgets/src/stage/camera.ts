// Finds the picture on the page and reads it back.
import type { Box, Shot } from "../protocol";

const UNSEEN = "script, style, link, meta, title, template, audio:not([controls])";
const SELF_CONTAINED = "canvas, svg, img, video, iframe, input, button, select, textarea, hr";

/** The elements that put something on the screen. */
function* shown(parent: Element): Generator<Element> {
  for (const element of parent.children) {
    if (element.matches(UNSEEN) || getComputedStyle(element).display === "none") continue;
    const { width, height } = element.getBoundingClientRect();
    const whole = element.matches(SELF_CONTAINED);
    // One-pixel boxes hold text for screen readers.
    if (width > 1 && height > 1 && (whole || hasText(element) || isPainted(element))) yield element;
    if (!whole) yield* shown(element);
  }
}

const hasText = (element: Element) =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

function isPainted(element: Element) {
  const style = getComputedStyle(element);
  return (
    style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    style.backgroundImage !== "none" ||
    style.borderWidth !== "0px"
  );
}

export interface Layout {
  extent: Box;
  /** Set when one plain canvas is all there is, which can be read without a screenshot. */
  canvas: HTMLCanvasElement | undefined;
  hasCanvas: boolean;
}

export function measure(viewport: Box): Layout {
  const elements = [...shown(document.body)];
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const first = elements[0];
  const pictures = elements.filter((element) => element.matches("canvas, svg"));
  // A page of text and boxes is laid out for the viewport. A canvas or an SVG brings its own size.
  const hugs = pictures.some((picture) => {
    const { left, top } = picture.getBoundingClientRect();
    return left === 0 && top === 0;
  });
  const reach = (side: "right" | "bottom") =>
    Math.ceil(boxes.reduce((most, box) => Math.max(most, box[side]), 1));
  const extent = hugs ? { width: reach("right"), height: reach("bottom") } : viewport;
  const alone = elements.length === 1 && hugs && !hasText(document.body);
  const plain = first instanceof HTMLCanvasElement && getComputedStyle(first).filter === "none";
  return {
    extent: { width: extent.width, height: extent.height },
    canvas: alone && plain ? first : undefined,
    hasCanvas: pictures.some((picture) => picture instanceof HTMLCanvasElement),
  };
}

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

  shoot({ canvas, extent, hasCanvas }: Layout, size: number, rough: boolean): Shot["picture"] {
    if (!canvas) {
      const same = !this.stale && !hasCanvas;
      this.stale = false;
      this.previous = undefined;
      return same ? "same" : "page";
    }
    this.stale = true;
    const scale = size / Math.max(extent.width, extent.height);
    // Enlarging is left until after the trip to Python, which is paid by the byte.
    const width = Math.max(1, Math.min(canvas.width, Math.round(extent.width * scale)));
    const height = Math.max(1, Math.min(canvas.height, Math.round(extent.height * scale)));
    const resized = width !== this.film.width || height !== this.film.height;
    Object.assign(this.film, { width, height });
    const pen = this.film.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("The browser gave no canvas to capture with");
    const ground = (element: Element) => getComputedStyle(element).backgroundColor;
    for (const colour of ["#fff", ground(document.documentElement), ground(document.body)]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, width, height);
    }
    pen.imageSmoothingQuality = canvas.width > 2 * width ? "medium" : "low";
    pen.drawImage(canvas, 0, 0, width, height);
    const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    const same = !resized && this.previous && equal(pixels, this.previous);
    this.previous = pixels;
    if (same) return "same";
    const address = this.film.toDataURL(rough ? "image/jpeg" : "image/png", 0.92);
    return { base64: address.slice(address.indexOf(",") + 1) };
  }
}

function equal(a: Uint32Array, b: Uint32Array) {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
