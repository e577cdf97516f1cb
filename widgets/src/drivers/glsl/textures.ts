// What a shader's samplers read: a buffer, an image, or noise.

export interface Texture {
  texture: WebGLTexture;
  width: number;
  height: number;
}

export function create(gl: WebGL2RenderingContext, wrap: number, filter: number) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(
    gl.TEXTURE_2D,
    gl.TEXTURE_MAG_FILTER,
    filter === gl.NEAREST ? filter : gl.LINEAR,
  );
  return texture;
}

/** Two float textures: a pass draws into one while the other holds its last frame. */
export class Buffer implements Texture {
  private sides: { texture: WebGLTexture; target: WebGLFramebuffer }[];

  constructor(
    gl: WebGL2RenderingContext,
    readonly width: number,
    readonly height: number,
  ) {
    if (!gl.getExtension("EXT_color_buffer_float"))
      throw new Error("This browser has no float buffers");
    const format = gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F;
    this.sides = [0, 1].map(() => {
      const texture = create(gl, gl.CLAMP_TO_EDGE, gl.LINEAR);
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
      const target = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      return { texture, target };
    });
  }

  get texture() {
    return this.sides[0]?.texture as WebGLTexture;
  }

  get target() {
    return this.sides[1]?.target ?? null;
  }

  swap() {
    this.sides.reverse();
  }
}

export async function imageTexture(gl: WebGL2RenderingContext, address: string): Promise<Texture> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: address });
  await image.decode().catch(() => {
    throw new Error(`The image ${address} could not be loaded`);
  });
  const texture = create(gl, gl.REPEAT, gl.LINEAR_MIPMAP_LINEAR);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.generateMipmap(gl.TEXTURE_2D);
  return { texture, width: image.width, height: image.height };
}

/** As in Shadertoy's, green and alpha are red and blue moved by (37, 17), for 3D noise. */
export function noiseTexture(gl: WebGL2RenderingContext): Texture {
  const side = 256;
  const pixels = crypto.getRandomValues(new Uint8Array(side * side * 4));
  for (let i = 0; i < side * side; i++) {
    const from = 4 * (((i - 37) & 255) + side * (((i >> 8) - 17) & 255));
    pixels[4 * i + 1] = pixels[from] ?? 0;
    pixels[4 * i + 3] = pixels[from + 2] ?? 0;
  }
  const texture = create(gl, gl.REPEAT, gl.LINEAR);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { texture, width: side, height: side };
}
