// The piece's data, as a shader reads it: each value, and each column of a table as NAME_COLUMN.
import type { Packet } from "../../protocol";
import { bytesOf, type Data, numbersOf } from "../../stage/data";
import { create, type Texture } from "./textures";

/** A longer row is folded. Every WebGL 2 has room for this many. */
const WIDEST = 2048;

export class Bound {
  private made = new Map<
    string,
    { from: Packet; numbers?: ArrayLike<number>; texture?: Texture }
  >();

  constructor(
    private gl: WebGL2RenderingContext,
    private data: Data,
  ) {}

  numbers(uniform: string) {
    const found = this.find(uniform.replace("[0]", ""));
    if (found) found.kept.numbers ??= this.flat(found.name, found.packet);
    return found?.kept.numbers;
  }

  texture(uniform: string) {
    const found = this.find(uniform);
    if (found) found.kept.texture ??= this.upload(found.name, found.packet);
    return found?.kept.texture;
  }

  private find(uniform: string) {
    for (const [name, from] of Object.entries(this.data.packets)) {
      const packet = name === uniform ? from : columnOf(name, from, uniform);
      if (!packet || packet.kind === "table") continue;
      let kept = this.made.get(uniform);
      if (kept?.from !== from) {
        this.gl.deleteTexture(kept?.texture?.texture ?? null);
        kept = { from };
        this.made.set(uniform, kept);
      }
      return { name, packet, kept };
    }
    return undefined;
  }

  private flat(name: string, packet: Packet): ArrayLike<number> {
    if ("dtype" in packet) return numbersOf(packet.dtype, packet.buffers[0]);
    if (packet.kind === "image") return bytesOf(packet.buffers[0]);
    return [this.data.get(name)].flat(3).map(Number);
  }

  private upload(name: string, packet: Packet): Texture {
    const { gl } = this;
    const numbers = this.flat(name, packet);
    const sides =
      packet.kind === "image"
        ? [packet.height, packet.width, 4]
        : "shape" in packet
          ? packet.shape
          : [numbers.length];
    // Rows of up to four numbers are points, each of which is one texel.
    const isList = sides.length === 1 || (sides.length === 2 && (sides[1] ?? 0) <= 4);
    const [rows = 1, columns = 1, depth = 1] = sides;
    const channels = Math.min(isList ? columns : depth, 4);
    const width = isList ? Math.max(1, Math.min(rows, WIDEST)) : columns;
    const height = isList ? Math.max(1, Math.ceil(rows / WIDEST)) : rows;
    const isPicture = sides.length === 3 && numbers instanceof Uint8Array;
    const largest: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (Math.max(width, height) > largest)
      throw new Error(`data.${name} is over ${largest} on a side, which no texture holds`);

    const texels = isPicture
      ? new Uint8Array(width * height * 4)
      : new Float32Array(width * height * 4);
    for (let i = 0, step = isList ? columns : depth; i * step < numbers.length; i++) {
      texels[4 * i + 3] = isPicture ? 255 : 1;
      for (let c = 0; c < channels; c++) texels[4 * i + c] = numbers[i * step + c] ?? 0;
    }
    const smooth = isPicture || gl.getExtension("OES_texture_float_linear");
    const texture = create(gl, gl.CLAMP_TO_EDGE, smooth ? gl.LINEAR : gl.NEAREST);
    const [format, type] = isPicture ? [gl.RGBA8, gl.UNSIGNED_BYTE] : [gl.RGBA32F, gl.FLOAT];
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, isPicture);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, texels);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    return { texture, width, height };
  }
}

function columnOf(name: string, table: Packet, uniform: string): Packet | undefined {
  if (table.kind !== "table") return undefined;
  const place = table.columns.findIndex(
    ([column]) => `${name}_${column.replace(/\W+/g, "_")}` === uniform,
  );
  const shape = table.columns[place]?.[1];
  return shape && "dtype" in shape
    ? { ...shape, buffers: table.buffers.slice(place, place + 1) }
    : undefined;
}
