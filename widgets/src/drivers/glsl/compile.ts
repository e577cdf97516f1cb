import type { Stage } from "../../stage/driver";

export interface Reading {
  vertex: string;
  fragment: string;
}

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

/** Compiles the first reading that will, or else reports the one with the fewest errors. */
export function compile(gl: WebGL2RenderingContext, readings: Reading[], stage: Stage) {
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
