// Hydra, with its globals set up as in its own editor.
import type { Frame, Stage } from "../../stage/driver";
import { wrap } from "../../stage/wrap";

interface Output {
  tick(props: unknown): void;
  render(passes: unknown): void;
  getTexture(): unknown;
}

export interface Synth {
  o: Output[];
  canvas: HTMLCanvasElement;
  synth: { time: number };
  tick(ms: number): void;
}

declare const Hydra: new (options: object) => Synth;

export function makeSynth() {
  const hydra = new Hydra({
    canvas: document.createElement("canvas"),
    autoLoop: false,
    detectAudio: false,
    enableStreamCapture: false,
    precision: "highp",
  });
  // Code that makes a Hydra of its own gets this one.
  Object.assign(window, { Hydra: new Proxy(Hydra, { construct: () => hydra }) });
  return hydra;
}

/** Hydra's `a`, fed by what the piece hears. Its bins are spread from the bass to the treble. */
function lendAudio(stage: Stage) {
  let bins = 4;
  const a = {
    get fft() {
      const { bass = 0, mid = 0, treble = 0 } = stage.ears?.values ?? {};
      return Array.from({ length: bins }, (_, i) => {
        const place = (2 * i) / Math.max(bins - 1, 1);
        return place < 1 ? bass + (mid - bass) * place : mid + (treble - mid) * (place - 1);
      });
    },
    get vol() {
      return stage.ears?.values.loudness ?? 0;
    },
    setBins(count: number) {
      bins = count;
    },
  };
  // The levels are already smoothed and scaled.
  for (const name of ["setSmooth", "setCutoff", "setScale", "setMax", "show", "hide"]) {
    Reflect.set(a, name, () => {});
  }
  for (const bin of [0, 1, 2, 3]) {
    const band =
      (scale = 1, offset = 0) =>
      () =>
        (a.fft[bin] ?? 0) * scale + offset;
    Reflect.set(window, `a${bin}`, band);
  }
  Object.assign(window, { a });
}

/** Says whether any output has been seen to depend on its own past. */
function watchFeedback(hydra: Synth) {
  const reads = new Map(hydra.o.map((output) => [output, new Set<Output>()]));
  let drawing: Output | undefined;
  for (const output of hydra.o) {
    wrap(output, "tick", (original, args) => {
      drawing = output;
      original(...args);
      drawing = undefined;
    });
    wrap(output, "getTexture", (original) => {
      if (drawing) reads.get(drawing)?.add(output);
      return original();
    });
  }
  return () =>
    hydra.o.some((output) => {
      const reached = new Set(reads.get(output));
      for (const each of reached) for (const next of reads.get(each) ?? []) reached.add(next);
      return reached.has(output);
    });
}

/** Puts it on the page. Gives the function that draws a frame, so many milliseconds on. */
export function mountSynth(hydra: Synth, stage: Stage) {
  const { canvas } = hydra;
  const gl = canvas.getContext("webgl") ?? undefined;
  const { width, height, program } = stage.job;
  const density = stage.job.capture?.sharp ? stage.densityFor(stage.job) : 1;
  canvas.style.cssText = `width:${width}px;height:${height}px;background:#000`;
  document.body.append(canvas);
  const log = console.log;
  console.log = () => {}; // It prints its new size.
  Reflect.get(window, "setResolution")(Math.round(width * density), Math.round(height * density));
  // Hydra catches the piece's errors, and only prints them.
  for (const [level, print] of [
    ["log", log],
    ["warn", console.warn],
  ] as const) {
    console[level] = (...values) => {
      const error = values.find((value) => value instanceof Error);
      if (error) stage.thrown(error);
      else print(...values);
    };
  }
  wrap(gl, "compileShader", (original, [shader]) => {
    original(shader);
    const complaint = gl?.getShaderInfoLog(shader)?.match(/ERROR: \d+:\d+: (.*)/)?.[1];
    if (complaint) stage.fail("runtime", `Its shader does not compile: ${complaint}`);
  });
  lendAudio(stage);
  const hasFeedback = watchFeedback(hydra);
  let skipping = false;
  let skipped = false;
  let small: Frame["glimpse"];
  let drawingSmall = false;
  // The first output alone is drawn small. Hydra's shaders divide by the resolution that they get.
  wrap(hydra.o[0], "tick", (original, [props]) => {
    drawingSmall = Boolean(small);
    original(small ? { ...props, resolution: [small.side, small.side] } : props);
    drawingSmall = false;
  });
  wrap(gl, "drawArrays", (original, args) => {
    if (!skipping) return original(...args);
    if (!gl || !small || !drawingSmall) return;
    const [x, y, wide, high] = gl.getParameter(gl.VIEWPORT);
    gl.viewport(0, 0, small.side, small.side);
    original(...args);
    gl.viewport(x, y, wide, high);
    small.read(gl);
  });

  return ({ index, due, glimpse }: Frame, elapsed: number) => {
    const remembers = Boolean(program.settings.usesPrev) || hasFeedback();
    if (remembers && skipped) stage.spoil();
    // Without feedback, a picture takes a frame to pass through each output.
    const lag = Number(program.settings.lag);
    skipping = index > 0 && !remembers && due > lag && !(glimpse && lag > 0);
    small = skipping ? glimpse : undefined;
    skipped ||= skipping;
    hydra.tick(elapsed);
  };
}
