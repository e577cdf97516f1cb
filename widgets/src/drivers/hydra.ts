// Hydra, with its globals set up as in its own editor.
import { wrap } from "../stage/wrap";

interface Output {
  tick(props: unknown): void;
  getTexture(): unknown;
}

declare const Hydra: new (options: object) => { o: Output[]; tick(ms: number): void };

const canvas = document.createElement("canvas");
const gl = canvas.getContext("webgl") ?? undefined;
const hydra = new Hydra({
  canvas,
  autoLoop: false,
  detectAudio: false,
  enableStreamCapture: false,
  precision: "highp",
});
// Code that makes a Hydra of its own gets this one.
Object.assign(window, { Hydra: new Proxy(Hydra, { construct: () => hydra }) });

/** There is no microphone, so the bands are silent. */
function silentAudio() {
  const audio: Record<string, unknown> = { fft: [0, 0, 0, 0], vol: 0 };
  for (const name of ["setSmooth", "setCutoff", "setScale", "setMax", "show", "hide"]) {
    audio[name] = () => {};
  }
  audio.setBins = (count: number) => Object.assign(audio, { fft: Array(count).fill(0) });
  const band =
    (_scale: number, offset = 0) =>
    () =>
      offset;
  Object.assign(window, { a: audio, a0: band, a1: band, a2: band, a3: band });
}

/** Says whether any output has been seen to depend on its own past. */
function watchFeedback() {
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

globalThis.liminalDriver = async (stage) => {
  const { width, height, fps, program } = stage.job;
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
  silentAudio();
  const hasFeedback = watchFeedback();
  let skipping = false;
  let skipped = false;
  wrap(gl, "drawArrays", (original, args) => skipping || original(...args));
  await stage.runPage();

  let before = 0;
  return {
    tick({ index, due }) {
      const remembers = Boolean(program.settings.usesPrev) || hasFeedback();
      if (remembers && skipped) stage.spoil();
      // Without feedback, a picture takes a frame to pass through each output.
      skipping = index > 0 && !remembers && due > Number(program.settings.lag);
      skipped ||= skipping;
      hydra.tick(((index - before) * 1000) / fps);
      before = index;
    },
  };
};
