// Where the text is, on a canvas or on the page, in the frames that are captured.
import type { Box, Lettering } from "../../protocol";
import { wrap } from "../wrap";

const MOST = 80;

export class TextWatch {
  /** Whether the frame that is being drawn will be seen. */
  seen = true;
  private drawn = new Map<
    string,
    { canvas: HTMLCanvasElement; text: string; box: DOMRect; size: number }
  >();
  private fresh = true;
  readonly found: Lettering[] = [];

  constructor() {
    wrap(CanvasRenderingContext2D.prototype, "fillText", (original, args, pen) => {
      original(...args);
      if (this.seen || this.drawn.size === 0)
        this.note(pen, String(args[0]), args[1], args[2], args[3]);
    });
  }

  nextFrame(seen: boolean) {
    this.seen = seen;
    this.fresh = true;
  }

  /** `picture` is the capture's number. Boxes are fractions of its extent. */
  take(picture: number, { width, height }: Box) {
    const add = (text: string, box: DOMRect, shown: DOMRect, size: number) => {
      const inside = overlap(overlap(box, shown), new DOMRect(0, 0, width, height));
      this.found.push({
        text: text.trim().slice(0, 200),
        picture,
        box: [
          inside.left / width,
          inside.top / height,
          inside.right / width,
          inside.bottom / height,
        ],
        size: size / Math.max(width, height),
        shown: (inside.width * inside.height) / (box.width * box.height),
      });
    };
    for (const { canvas, text, box, size } of this.drawn.values()) {
      const place = canvas.getBoundingClientRect();
      const scale = place.width / canvas.width;
      const onPage = new DOMRect(
        place.x + box.x * scale,
        place.y + box.y * scale,
        box.width * scale,
        box.height * scale,
      );
      if (scale && box.width && box.height) add(text, onPage, place, size * scale);
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let count = 0; count < MOST && walker.nextNode(); ) {
      const { textContent: text, parentElement: element } = walker.currentNode;
      if (
        !text?.trim() ||
        !element?.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      )
        continue;
      range.selectNode(walker.currentNode);
      const [line] = range.getClientRects();
      const box = range.getBoundingClientRect();
      if (
        !line ||
        box.width < 2 ||
        box.height < 1 ||
        element.closest("canvas, button, label, select")
      )
        continue;
      // A line's box has room above and below the letters.
      const inset = Math.min(line.height, line.width * 2) * 0.18;
      add(
        text,
        new DOMRect(box.x, box.y + inset, box.width, box.height - 2 * inset),
        windowOf(element),
        line.height / 1.15,
      );
      count++;
    }
  }

  private note(
    pen: CanvasRenderingContext2D,
    text: string,
    x: number,
    y: number,
    widest = Infinity,
  ) {
    // Single characters are mostly texture, as in ASCII art.
    if (!pen.canvas.isConnected || !/\p{L}{2}/u.test(text)) return;
    if (this.fresh) this.drawn.clear();
    this.fresh = false;
    if (this.drawn.size >= MOST) return;
    const metrics = pen.measureText(text);
    const squeeze = Math.min(1, widest / metrics.width);
    const [left, right] = [
      x - metrics.actualBoundingBoxLeft * squeeze,
      x + metrics.actualBoundingBoxRight * squeeze,
    ];
    const [top, bottom] = [
      y - metrics.actualBoundingBoxAscent,
      y + metrics.actualBoundingBoxDescent,
    ];
    const matrix = pen.getTransform();
    const corners = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ].map(([x, y]) => matrix.transformPoint(new DOMPoint(x, y)));
    const size = Number(pen.font.match(/([\d.]+)px/)?.[1]) * Math.hypot(matrix.c, matrix.d);
    const box = new DOMQuad(...corners).getBounds();
    if (Number.isFinite(box.width + size))
      this.drawn.set(text, { canvas: pen.canvas, text, box, size });
  }
}

function overlap(a: DOMRect, b: DOMRect) {
  const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return new DOMRect(
    x,
    y,
    Math.max(Math.min(a.right, b.right) - x, 0),
    Math.max(Math.min(a.bottom, b.bottom) - y, 0),
  );
}

/** What the boxes around an element let through. */
function windowOf(element: Element) {
  let open = new DOMRect(-1e6, -1e6, 2e6, 2e6);
  for (
    let each: Element | null = element;
    each && each !== document.body;
    each = each.parentElement
  ) {
    if (getComputedStyle(each).overflow !== "visible")
      open = overlap(open, each.getBoundingClientRect());
  }
  return open;
}
