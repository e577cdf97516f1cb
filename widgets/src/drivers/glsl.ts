// A fragment shader on one triangle. Python has already made it a whole program.
import type { Stage } from "../stage/driver";

interface Reading {
  vertex: string;
  fragment: string;
}

interface Settings {
  /** The same shader in each GLSL version that it may be written in, likeliest first. */
  readings: Reading[];
  /** For each uniform name, which input feeds it. */
  uniforms: Record<string, string>;
}

const canvas = document.createElement("canvas");
// Made while the frame waits for its piece.
const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });

/** Gives the linked program, or the compiler's complaints. */
function link(gl: WebGL2RenderingContext, reading: Reading): WebGLProgram | string[] {
  const complaints = (log: string | null) =>
    (log?.replaceAll("\0", "").trim() || "The shader does not compile")
      .split("\n")
      .filter((line) => !line.startsWith("WARNING"));
  const program = gl.createProgram();
  const sources = [
    [gl.VERTEX_SHADER, reading.vertex],
    [gl.FRAGMENT_SHADER, reading.fragment],
  ] as const;
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    if (!shader) throw new Error("The browser has lost its WebGL context");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      return complaints(gl.getShaderInfoLog(shader));
    }
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, "liminalCorner");
  gl.linkProgram(program);
  const linked = gl.getProgramParameter(program, gl.LINK_STATUS);
  return linked ? program : complaints(gl.getProgramInfoLog(program));
}

function compile(gl: WebGL2RenderingContext, readings: Reading[], stage: Stage) {
  let fewest: string[] | undefined;
  for (const reading of readings) {
    const result = link(gl, reading);
    if (!Array.isArray(result)) return result;
    if (!fewest || result.length < fewest.length) fewest = result;
  }
  for (const entry of fewest ?? []) {
    // Source 0 is the piece; any other is the wrapping around it.
    const [, source, line, message] = entry.match(/^ERROR: (-?\d+):(-?\d+): (.*)/) ?? [];
    const where = source === "0" && Number(line) > 0 ? Number(line) : null;
    stage.fail("syntax", message ?? entry.replace("ERROR: ", ""), where);
  }
  return undefined;
}

/** The pointer in canvas pixels from the bottom left, both as it hovers and as Shadertoy has it. */
function trackPointer() {
  const pointer = { hover: [0, 0], drag: [0, 0, 0, 0] };
  const at = (event: PointerEvent) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    return [(event.clientX - box.left) * scale, (box.bottom - event.clientY) * scale];
  };
  addEventListener("pointerdown", (event) => {
    pointer.drag = [...at(event), ...at(event)];
  });
  addEventListener("pointermove", (event) => {
    pointer.hover = at(event);
    if (event.buttons) pointer.drag.splice(0, 2, ...pointer.hover);
  });
  addEventListener("pointerup", () => {
    pointer.drag = pointer.drag.map((value, i) => (i < 2 ? value : -Math.abs(value)));
  });
  return pointer;
}

globalThis.liminalDriver = async (stage) => {
  const gl = context;
  if (!gl) throw new Error("This browser has no WebGL 2");
  const { width, height, density, fps } = stage.job;
  const settings = stage.job.program.settings as unknown as Settings;
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  canvas.style.cssText = `width:${width}px;height:${height}px`;
  document.body.append(canvas);
  const program = compile(gl, settings.readings, stage);
  if (!program) return {};

  gl.useProgram(program);
  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

  const pointer = trackPointer();
  const count: number = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  const uniforms = Array.from({ length: count }, (_, i) => gl.getActiveUniform(program, i))
    .filter((info) => info !== null)
    .map(({ name, type }) => ({ name, type, place: gl.getUniformLocation(program, name) }));

  return {
    tick({ index, seconds, seen }) {
      if (!seen) return;
      const date = new Date();
      const today = new Date(date.getFullYear(), date.getMonth(), date.getDate());
      const inputs: Record<string, number[]> = {
        time: [seconds],
        delta: [1 / fps],
        rate: [fps],
        frame: [index - 1],
        resolution: [canvas.width, canvas.height, 1],
        hover: pointer.hover,
        "hover-fraction": pointer.hover.map((v, i) => v / (i ? canvas.height : canvas.width)),
        drag: pointer.drag,
        date: [date.getFullYear(), date.getMonth(), date.getDate(), (+date - +today) / 1000],
      };
      for (const { name, type, place } of uniforms) {
        const [x = 0, y = 0, z = 0, w = 0] = inputs[settings.uniforms[name] ?? ""] ?? [];
        if (type === gl.INT) gl.uniform1i(place, x);
        else if (type === gl.FLOAT) gl.uniform1f(place, x);
        else if (type === gl.FLOAT_VEC2) gl.uniform2f(place, x, y);
        else if (type === gl.FLOAT_VEC3) gl.uniform3f(place, x, y, z);
        else if (type === gl.FLOAT_VEC4) gl.uniform4f(place, x, y, z, w);
      }
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    },
  };
};
