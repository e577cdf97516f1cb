// Fragment shaders on one triangle. Python has already made each pass a whole program.
import type { Value } from "../protocol";
import { Bound } from "./glsl/bound";
import { compile, type Reading } from "./glsl/compile";
import { trackPointer } from "./glsl/pointer";
import { Buffer, imageTexture, noiseTexture, type Texture } from "./glsl/textures";

interface Pass {
  /** The buffer that it draws into. Null is the canvas. */
  buffer: string | null;
  /** The same shader in each GLSL version that it may be written in, likeliest first. */
  readings: Reading[];
  /** For each sampler, the name of a buffer, "noise", or an image's address. */
  samplers: Record<string, string>;
}

interface Settings {
  passes: Pass[];
  /** For each uniform name, which input feeds it. */
  uniforms: Record<string, string>;
}

const canvas = document.createElement("canvas");
// Made while the frame waits for its piece.
const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });

function activeUniforms(gl: WebGL2RenderingContext, program: WebGLProgram) {
  const count: number = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  return Array.from({ length: count }, (_, i) => gl.getActiveUniform(program, i))
    .filter((info) => info !== null)
    .map(({ name, type, size }) => ({
      name,
      type,
      size,
      place: gl.getUniformLocation(program, name),
    }));
}

function setUniform(
  gl: WebGL2RenderingContext,
  { type, size, place }: ReturnType<typeof activeUniforms>[number],
  values: ArrayLike<number>,
) {
  const padded = (length: number) =>
    Array.from({ length: length * size }, (_, i) => values[i] ?? 0);
  if (type === gl.INT || type === gl.BOOL) gl.uniform1iv(place, padded(1));
  else if (type === gl.FLOAT) gl.uniform1fv(place, padded(1));
  else if (type === gl.FLOAT_VEC2) gl.uniform2fv(place, padded(2));
  else if (type === gl.FLOAT_VEC3) gl.uniform3fv(place, padded(3));
  else if (type === gl.FLOAT_VEC4) gl.uniform4fv(place, padded(4));
}

const channelsOf = (value: Value) =>
  typeof value === "number"
    ? [value]
    : [1, 3, 5].map((at) => Number.parseInt(value.slice(at, at + 2), 16) / 255);

globalThis.liminalDriver = async (stage) => {
  const gl = context;
  if (!gl) throw new Error("This browser has no WebGL 2");
  const { width, height, fps, capture, program: piece } = stage.job;
  const settings = piece.settings as unknown as Settings;
  const density =
    capture?.sharp && !piece.pixel_bound ? stage.densityFor(stage.job) : stage.job.density;
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  canvas.style.cssText = `width:${width}px;height:${height}px`;
  document.body.append(canvas);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

  const textures = new Map<string | null, Texture>();
  for (const { buffer } of settings.passes) {
    if (buffer) textures.set(buffer, new Buffer(gl, canvas.width, canvas.height));
  }
  const passes: (Pass & { program: WebGLProgram; uniforms: ReturnType<typeof activeUniforms> })[] =
    [];
  for (const pass of settings.passes) {
    const program = compile(gl, pass.readings, stage);
    if (!program) return {};
    passes.push({ ...pass, program, uniforms: activeUniforms(gl, program) });
    for (const source of Object.values(pass.samplers).filter((each) => !textures.has(each))) {
      textures.set(source, source === "noise" ? noiseTexture(gl) : await imageTexture(gl, source));
    }
  }
  const pointer = trackPointer(canvas);
  const bound = new Bound(gl, stage.data);
  const textureOf = (pass: Pass, sampler: string) =>
    sampler in pass.samplers
      ? (bound.texture(sampler) ?? textures.get(pass.samplers[sampler] ?? ""))
      : undefined;

  function inputs(pass: Pass, frame: number, seconds: number): Record<string, number[]> {
    const date = new Date();
    const today = new Date(date.getFullYear(), date.getMonth(), date.getDate());
    const sizeOf = (sampler: string) => {
      const texture = textureOf(pass, sampler);
      return [texture?.width ?? 0, texture?.height ?? 0, 1];
    };
    const heard = Object.entries(stage.ears?.values ?? {});
    return {
      ...Object.fromEntries(
        heard.flatMap(([name, value]) => [name, `u_audio_${name}`].map((each) => [each, [value]])),
      ),
      time: [seconds, seconds, seconds, seconds],
      delta: [1 / fps],
      rate: [fps],
      "sample-rate": [44100],
      frame: [frame],
      hover: pointer.hover,
      "hover-fraction": pointer.hover.map((v, i) => v / (i ? canvas.height : canvas.width)),
      drag: pointer.drag,
      date: [date.getFullYear(), date.getMonth(), date.getDate(), (+date - +today) / 1000],
      "channel-sizes": [0, 1, 2, 3].flatMap((n) => sizeOf(`iChannel${n}`)),
      ...Object.fromEntries(
        Object.keys(pass.samplers).map((name) => [`${name}Resolution`, sizeOf(name)]),
      ),
    };
  }

  let frame = 0;
  return {
    tick({ seconds, due, glimpse }) {
      for (const pass of passes) {
        // Only buffers carry anything over to the next frame.
        const unseen = due > 0 && !pass.buffer;
        if (unseen && !glimpse) continue;
        const buffer = textures.get(pass.buffer) as Buffer | undefined;
        const values = inputs(pass, frame, seconds);
        const small = unseen ? glimpse : undefined;
        const [across, down] = small ? [small.side, small.side] : [canvas.width, canvas.height];
        values.resolution = [across, down, 1];
        gl.viewport(0, 0, across, down);
        gl.useProgram(pass.program);
        gl.bindFramebuffer(gl.FRAMEBUFFER, buffer?.target ?? null);
        let unit = 0;
        for (const uniform of pass.uniforms) {
          const texture = textureOf(pass, uniform.name);
          if (texture) {
            gl.activeTexture(gl.TEXTURE0 + unit);
            gl.bindTexture(gl.TEXTURE_2D, texture.texture);
            gl.uniform1i(uniform.place, unit++);
            continue;
          }
          const dial = stage.dials.values[uniform.name];
          const own = dial === undefined ? bound.numbers(uniform.name) : channelsOf(dial);
          setUniform(
            gl,
            uniform,
            own ?? values[settings.uniforms[uniform.name] ?? uniform.name] ?? [],
          );
        }
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        small?.read(gl);
        buffer?.swap();
      }
      frame++;
    },
  };
};
