// Finds the picture on the page.
import type { Box } from "../protocol";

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
  /** Some of it can change without a change to the document. */
  changesUnseen: boolean;
}

function loneCanvas(elements: Element[]) {
  const [first] = elements;
  const alone = elements.length === 1 && !hasText(document.body);
  return alone && first instanceof HTMLCanvasElement ? first : undefined;
}

/** A page may centre or indent its canvas. The frame is going to be just as large as the canvas. */
export function pinLoneCanvas() {
  const canvas = loneCanvas([...shown(document.body)]);
  const box = canvas?.getBoundingClientRect();
  if (canvas && (box?.left || box?.top)) canvas.style.cssText += ";position:fixed;inset:0;margin:0";
}

export function measure(viewport: Box, fills: boolean): Layout {
  const elements = [...shown(document.body)];
  const boxes = elements.map((element) => element.getBoundingClientRect());
  // A page of text and boxes is laid out for the viewport. A canvas or an SVG brings its own size.
  const hugs =
    !fills &&
    elements.some((each, i) => each.matches("canvas, svg") && !boxes[i]?.x && !boxes[i]?.y);
  const reach = (side: "right" | "bottom") =>
    Math.round(boxes.reduce((most, box) => Math.max(most, box[side]), 1));
  const { width, height } = hugs ? { width: reach("right"), height: reach("bottom") } : viewport;
  const canvas = hugs ? loneCanvas(elements) : undefined;
  const plain = (element: Element) => {
    const { filter, backgroundImage } = getComputedStyle(element);
    return filter === "none" && backgroundImage === "none";
  };
  return {
    extent: { width, height },
    canvas: canvas && plain(canvas) && plain(document.body) ? canvas : undefined,
    changesUnseen: elements.some((element) => element.matches("canvas, iframe, video")),
  };
}
