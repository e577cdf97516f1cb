// Chromium silently shrinks a WebGL canvas of more than about 33 million pixels. For print, such
// a canvas is given a framebuffer of its full size in its place.
import { wrap } from "./wrap";

type Context = WebGL2RenderingContext;

const contexts = new WeakMap<HTMLCanvasElement, Context>();
const standIns = new WeakMap<HTMLCanvasElement, WebGLFramebuffer>();

export function watchSize(gl: Context, canvas: HTMLCanvasElement) {
  if (contexts.has(canvas)) return;
  contexts.set(canvas, gl);
  const standIn = () => standIns.get(canvas) ?? null;
  wrap(gl, "bindFramebuffer", (original, [target, buffer]) =>
    original(target, buffer ?? standIn()),
  );
  wrap(gl, "getParameter", (original, [name]) => {
    const value = original(name);
    return value === standIn() ? null : value;
  });
  wrap(gl, "drawBuffers", (original, [buffers]) =>
    original(standIn() && buffers[0] === gl.BACK ? [gl.COLOR_ATTACHMENT0] : buffers),
  );
  for (const [name, side] of [
    ["drawingBufferWidth", "width"],
    ["drawingBufferHeight", "height"],
  ] as const) {
    const real = () => Reflect.get(Object.getPrototypeOf(gl), name, gl);
    Object.defineProperty(gl, name, { get: () => (standIn() ? canvas[side] : real()) });
  }
  resized(canvas);
}

export function resized(canvas: HTMLCanvasElement) {
  const gl = contexts.get(canvas);
  if (!gl) return;
  const { width, height } = canvas;
  if (standIns.delete(canvas)) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  if (gl.drawingBufferWidth >= width && gl.drawingBufferHeight >= height) return;

  const [colour, depth, target] = [
    gl.createTexture(),
    gl.createRenderbuffer(),
    gl.createFramebuffer(),
  ];
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, colour);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  gl.bindRenderbuffer(gl.RENDERBUFFER, depth);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_STENCIL, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, colour, 0);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, depth);
  if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
    throw new RangeError(`WebGL cannot draw ${width} by ${height} px. Use a smaller size`);
  }
  standIns.set(canvas, target);
}

export const isOversize = (canvas: HTMLCanvasElement) => standIns.has(canvas);

/** The canvas itself or, for an oversize one, a copy of what it should be showing. */
export function pictureOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const gl = contexts.get(canvas);
  if (!gl || !isOversize(canvas)) return canvas;
  const { width, height } = canvas;
  const rows = new Uint8Array(width * height * 4);
  const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  // Past the stage's wrappers: this is not the piece reading its canvas.
  const { readPixels } = Object.getPrototypeOf(gl) as Context;
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  Reflect.apply(readPixels, gl, [0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows]);
  gl.bindFramebuffer(gl.FRAMEBUFFER, bound);

  const image = new ImageData(width, height);
  const { data } = image;
  for (let y = 0; y < height; y++) {
    data.set(rows.subarray(y * width * 4, (y + 1) * width * 4), (height - 1 - y) * width * 4);
  }
  const { alpha, premultipliedAlpha } = gl.getContextAttributes() ?? {};
  for (let i = 0; i < data.length; i += 4) {
    const cover = data[i + 3] ?? 255;
    if (!alpha) data[i + 3] = 255;
    else if (premultipliedAlpha && cover % 255 !== 0) {
      for (let c = i; c < i + 3; c++) data[c] = ((data[c] ?? 0) * 255) / cover;
    }
  }
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy.getContext("2d")?.putImageData(image, 0, 0);
  return copy;
}
