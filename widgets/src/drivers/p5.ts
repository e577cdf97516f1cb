// p5.js 1.x and 2.x, in global or instance mode.
import type { Marks } from "../protocol";
import type { Stage } from "../stage/driver";
import { wrap } from "../stage/wrap";

interface Sketch {
  _setupDone: boolean;
  _lastTargetFrameTime: number;
  _lastRealFrameTime: number;
  width: number;
  height: number;
  drawingContext: unknown;
}

type Method = (this: Sketch, ...args: unknown[]) => unknown;

declare const p5: {
  new (): Sketch;
  instance?: Sketch;
  loadingAnimation?: boolean;
  prototype: Record<string, Method> & { registerMethod(hook: string, run: Method): void };
  registerAddon?(addon: (p5: unknown, fn: unknown, hooks: { presetup?: Method }) => void): void;
};

/** Drawing calls, and where in their arguments the position starts. */
const SHAPES = {
  ...{ arc: 0, bezier: 0, circle: 0, curve: 0, ellipse: 0, line: 0, point: 0, quad: 0, rect: 0 },
  ...{ square: 0, triangle: 0, vertex: 0, curveVertex: 0, splineVertex: 0, text: 1, image: 1 },
};
/** Enough to explain a blank picture, and too few to slow a busy one. */
const MARKS_WATCHED = 200;

/** Follows the first shapes of a sketch. Gives null for one that paints in other ways. */
function watchMarks(stage: Stage): () => Marks | null {
  const marks: Marks = { total: 0, outside: 0, undefined: 0, covered: false, line: null };
  let flat = true;
  let drawn = false;

  function note(sketch: Sketch, x: unknown, y: unknown) {
    const pen = sketch.drawingContext;
    if (!(pen instanceof CanvasRenderingContext2D)) return;
    marks.total++;
    marks.line ??= stage.callerLine();
    if (typeof x === "object" && x !== null) ({ x, y } = x as { x: unknown; y: unknown });
    const at = pen.getTransform().transformPoint({ x: Number(x), y: Number(y) });
    if (!Number.isFinite(at.x + at.y)) marks.undefined++;
    else if (Math.min(at.x, at.y, pen.canvas.width - at.x, pen.canvas.height - at.y) < 0) {
      marks.outside++;
    }
  }

  function before(name: string, watch: (sketch: Sketch, args: unknown[]) => void) {
    const original = p5.prototype[name];
    if (!original) return;
    p5.prototype[name] = function (...args) {
      watch(this, args);
      return original.apply(this, args);
    };
  }

  for (const [name, first] of Object.entries(SHAPES)) {
    before(name, (sketch, args) => {
      drawn = true;
      marks.covered = false;
      if (marks.total < MARKS_WATCHED) note(sketch, args[first], args[first + 1]);
    });
  }
  before("background", () => {
    marks.covered = drawn;
  });
  before("createCanvas", (_, [, , renderer]) => {
    flat = !String(renderer).includes("webg");
  });
  before("updatePixels", () => {
    flat = false;
  });
  return () => (flat ? marks : null);
}

/** Has the canvas drawn with as many pixels as the picture is to have. */
function drawSharply(stage: Stage) {
  window.devicePixelRatio = 1;
  const setDensity = p5.prototype.pixelDensity;
  wrap(p5.prototype, "pixelDensity", (original, [asked]) => (asked ? undefined : original()));
  wrap(p5.prototype, "createCanvas", (original, args, self) => {
    const sketch = self as unknown as Sketch;
    // The density that suited p5's first, tiny canvas would be far too much for this one.
    if (sketch.drawingContext) setDensity?.call(sketch, 1);
    const canvas = original(...args);
    setDensity?.call(sketch, Math.max(1, stage.densityFor(sketch)));
    return canvas;
  });
}

globalThis.liminalDriver = async (stage) => {
  const sketches: Sketch[] = [];
  function enrol(this: Sketch) {
    // In global mode, 1.x calls its hooks on the window.
    sketches.push(Object.is(this, window) && p5.instance ? p5.instance : this);
  }
  if (p5.registerAddon) {
    p5.loadingAnimation = false;
    p5.registerAddon((_p5, _fn, hooks) => {
      hooks.presetup = enrol;
    });
  } else p5.prototype.registerMethod("init", enrol);
  const marks = watchMarks(stage);

  if (stage.job.capture?.sharp && !stage.job.program.pixel_bound) drawSharply(stage);

  await stage.runPage();
  await stage.settle();
  const global = ["setup", "draw"].some((name) => typeof Reflect.get(window, name) === "function");
  if (global && !p5.instance) new p5();
  await stage.until(() => sketches.every((sketch) => sketch._setupDone), "preload() or setup()");
  for (const sketch of sketches) {
    // p5 would let one frame pass before it draws, and a video would open on a blank.
    sketch._lastTargetFrameTime -= 1e6;
    sketch._lastRealFrameTime -= 1000 / stage.job.fps;
  }
  return { marks };
};
