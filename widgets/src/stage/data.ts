// The piece's `data`. A value is unpacked only when the piece asks for it.
import type { Packet, Shape } from "../protocol";
import { Readers } from "./readers";

const ARRAYS = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};
type Numbers = InstanceType<(typeof ARRAYS)[keyof typeof ARRAYS]>;

export class Data {
  readonly readers = new Readers();
  readonly packets: Record<string, Packet> = {};
  private unpacked = new Map<string, unknown>();

  constructor(packets: Record<string, Packet | null>) {
    const names = Object.keys(packets);
    if (names.length === 0) return;
    const data = {};
    names.forEach((name, place) => {
      const get = () => {
        this.readers.note(place, name);
        return this.get(name);
      };
      Object.defineProperty(data, name, { get, enumerable: true });
    });
    Object.assign(window, { data });
    this.feed(packets as Record<string, Packet>);
  }

  feed(packets: Record<string, Packet>) {
    Object.assign(this.packets, packets);
    for (const name of Object.keys(packets)) this.unpacked.delete(name);
  }

  get(name: string) {
    const packet = this.packets[name];
    if (packet && !this.unpacked.has(name)) this.unpacked.set(name, unpack(packet, packet.buffers));
    return this.unpacked.get(name);
  }
}

/** A copy, as a typed array must start at a multiple of its item's size. */
export function bytesOf(buffer: Packet["buffers"][number] = "") {
  if (typeof buffer !== "string") {
    return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength).slice();
  }
  const text = atob(buffer);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function numbersOf(dtype: string, buffer: Packet["buffers"][number] | undefined): Numbers {
  return new ARRAYS[dtype as keyof typeof ARRAYS](bytesOf(buffer).buffer);
}

function unpack(shape: Shape, buffers: Packet["buffers"]): unknown {
  if (shape.kind === "table") return table(shape.length, shape.columns, buffers);
  if (shape.kind === "image") return image(shape.width, shape.height, bytesOf(buffers[0]));
  if (shape.kind === "value") {
    // Python's JSON can hold NaN and Infinity, which only JavaScript itself reads.
    return Function(`return ${new TextDecoder().decode(bytesOf(buffers[0]))}`)();
  }
  const raw = numbersOf(shape.dtype, buffers[0]);
  const { sampleRate } = shape;
  return hide(nested(raw, shape.shape), {
    shape: shape.shape,
    raw,
    ...(sampleRate && { sampleRate }),
  });
}

function nested(numbers: Numbers, [length = 0, ...rest]: number[]): object {
  if (rest.length === 0) return numbers;
  const step = numbers.length / length;
  return Array.from({ length }, (_, i) => nested(numbers.subarray(i * step, (i + 1) * step), rest));
}

/** An array of rows, which also has each column under its name. */
function table(length: number, shapes: [string, Shape][], buffers: Packet["buffers"]) {
  const columns = shapes.map(
    ([name, shape], i) => [name, unpack(shape, buffers.slice(i, i + 1)) as unknown[]] as const,
  );
  const rows = Array.from({ length }, (_, i) => {
    const row: Record<string, unknown> = {};
    for (const [name, values] of columns) row[name] = values[i];
    return row;
  });
  const free = columns.filter(([name]) => !(name in rows));
  return hide(rows, { ...Object.fromEntries(free), columns: columns.map(([name]) => name) });
}

/** A canvas, with what p5 looks for in an image. */
function image(width: number, height: number, bytes: Uint8Array<ArrayBuffer>) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new Uint8ClampedArray(bytes.buffer);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
  const get = (x: number, y: number) => {
    const at = 4 * (Math.floor(y) * width + Math.floor(x));
    return x >= 0 && y >= 0 && x < width && y < height
      ? [...pixels.subarray(at, at + 4)]
      : [0, 0, 0, 0];
  };
  return hide(canvas, { canvas, pixels, get, loadPixels() {} });
}

/** Adds properties that a loop over the object does not meet. */
function hide(object: object, properties: object) {
  for (const [name, value] of Object.entries(properties)) {
    Object.defineProperty(object, name, { value, configurable: true });
  }
  return object;
}
