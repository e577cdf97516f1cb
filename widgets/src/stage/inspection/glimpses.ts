// Thumbnails of consecutive frames, which show flashing and jitter at little cost.
import type { Glimpses, Look } from "../../protocol";

export const SIDE = 32;
const MOST_ELEMENTS = 200;

type Pixels = Uint8Array | Uint8ClampedArray;
type Context = WebGLRenderingContext | WebGL2RenderingContext;

class Strip {
  private pen: OffscreenCanvasRenderingContext2D | null = null;
  readonly frames: number[] = [];
  private pixels: Pixels[] = [];

  constructor(private painted: boolean) {}

  add(frame: number, pixels: Pixels) {
    this.frames.push(frame);
    this.pixels.push(pixels);
  }

  paint(frame: number, draw: (pen: OffscreenCanvasRenderingContext2D) => void) {
    this.pen ??= new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
    if (!this.pen) return;
    this.pen.reset();
    this.pen.fillStyle = "#fff";
    this.pen.fillRect(0, 0, SIDE, SIDE);
    draw(this.pen);
    this.add(frame, this.pen.getImageData(0, 0, SIDE, SIDE).data);
  }

  /** Nothing, if the picture never changed. */
  report(): Glimpses[] {
    const [first] = this.pixels;
    if (this.pixels.every((each) => each.every((level, i) => level === first?.[i]))) return [];
    const bytes = this.pixels.map((each) => Reflect.apply(String.fromCharCode, null, each));
    return [{ frames: this.frames, base64: btoa(bytes.join("")), painted: this.painted }];
  }
}

export class Glimpser {
  private canvas = new Strip(false);
  private webgl = new Strip(false);
  private page = new Strip(true);
  private unread: (() => void)[] = [];
  private samples: OffscreenCanvas | undefined;
  private watching = false;
  private changing = new Set<Element>();
  private observer = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      for (const node of [target, ...addedNodes]) this.note(node);
    }
  });

  /** Takes the corner that a driver, or the shortcuts, drew small in place of the whole picture. */
  read(gl: Context, frame: number) {
    const { readPixels } = Object.getPrototypeOf(gl) as Context;
    const into = (place: Uint8Array | number) =>
      Reflect.apply(readPixels, gl, [0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, place]);
    const pixels = new Uint8Array(SIDE * SIDE * 4);
    this.webgl.add(frame, pixels);
    if (!("PIXEL_PACK_BUFFER" in gl)) return into(pixels);
    // Into a buffer, so that the piece need not wait for each frame to be drawn.
    const buffer = gl.createBuffer();
    const bound = (use: () => void) => {
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
      use();
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    };
    bound(() => {
      gl.bufferData(gl.PIXEL_PACK_BUFFER, pixels.length, gl.STATIC_COPY);
      into(0);
    });
    this.unread.push(() => bound(() => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, pixels)));
  }

  take(frame: number, look: Look | undefined) {
    if (!this.watching) {
      this.watching = true;
      this.observer.observe(document, { subtree: true, attributes: true, childList: true });
      for (const smil of document.querySelectorAll("animate, animateTransform, set"))
        this.note(smil.parentNode);
    }
    for (const { effect } of document.getAnimations())
      this.note((effect as KeyframeEffect | null)?.target);
    const styled = [...this.changing].some((each) => !(each instanceof HTMLCanvasElement));
    if (styled || look) this.page.paint(frame, (pen) => this.sketchPage(pen, look));

    const area = (each: HTMLCanvasElement) => each.offsetWidth * each.offsetHeight;
    const [largest] = [...document.querySelectorAll("canvas")]
      .filter(area)
      .sort((a, b) => area(b) - area(a));
    // Once WebGL has been drawn small, the canvas no longer holds the picture.
    if (!largest?.width || !largest.height || this.webgl.frames.length > 0) return;
    this.canvas.paint(frame, (pen) => {
      pen.fillStyle = getComputedStyle(document.body).backgroundColor;
      pen.fillRect(0, 0, SIDE, SIDE);
      if (look) pen.filter = look.filter;
      pen.imageSmoothingQuality = "medium";
      pen.drawImage(this.sampled(largest), 0, 0, SIDE, SIDE);
    });
  }

  report() {
    for (const fetch of this.unread.splice(0)) fetch();
    return [this.canvas, this.webgl, this.page].flatMap((strip) => strip.report());
  }

  /** Averaging every pixel is slow, and with too few samples a fine pattern seems to flash. */
  private sampled(canvas: HTMLCanvasElement) {
    this.samples ??= new OffscreenCanvas(4 * SIDE, 4 * SIDE);
    const pen = this.samples.getContext("2d", { willReadFrequently: true });
    pen?.reset();
    pen?.drawImage(canvas, 0, 0, 4 * SIDE, 4 * SIDE);
    return this.samples;
  }

  private note(node: Node | null | undefined) {
    if (node instanceof Element && this.changing.size < MOST_ELEMENTS) this.changing.add(node);
  }

  /** Screenshots are too slow for this, so each element that changes is a box of its colour. */
  private sketchPage(pen: OffscreenCanvasRenderingContext2D, look: Look | undefined) {
    const whole = new DOMRect(0, 0, innerWidth, innerHeight);
    pen.scale(SIDE / innerWidth, SIDE / innerHeight);
    const roots: Element[] = [document.documentElement, document.body];
    for (const element of new Set([...roots, ...this.changing])) {
      const style = getComputedStyle(element);
      if (style.visibility !== "visible") continue;
      const box = roots.includes(element) ? whole : element.getBoundingClientRect();
      const bare = style.backgroundColor === "rgba(0, 0, 0, 0)";
      if (bare && roots.includes(element)) continue;
      const own =
        element instanceof SVGElement ? style.fill : bare ? style.color : style.backgroundColor;
      // What has no colour of its own still shows when it comes and goes.
      pen.fillStyle = "#888";
      pen.fillStyle = own;
      pen.globalAlpha =
        Number(style.opacity) * (bare && !(element instanceof SVGElement) ? 0.5 : 1);
      pen.filter = style.filter === "none" ? (look?.filter ?? "none") : style.filter;
      pen.fillRect(box.x, box.y, box.width, box.height);
    }
  }
}
