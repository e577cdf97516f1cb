// Leaves out WebGL drawing that the next frame will clear before anybody has seen it.
//
// That is a guess about the next frame. If it proves wrong, `spoiled` says so, and the capture is
// run again in full, so the pictures are always the true ones.
import { wrap } from "./wrap";

type Context = WebGLRenderingContext | WebGL2RenderingContext;

interface Surface {
  /** The last two frames that cleared the whole canvas. */
  cleared: [number, number];
  /** Drawing has been left out since the last clear. */
  incomplete: boolean;
  /** The piece reads this canvas back, so it gets no shortcuts. */
  read: boolean;
}

const DRAWS = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
const READS = ["readPixels", "copyTexImage2D", "copyTexSubImage2D", "blitFramebuffer"];

export class Shortcuts {
  private surfaces = new Map<unknown, Surface>();
  private frame = 0;
  private unseen = false;
  private wrong = false;
  /** While glimpsing, what would be left out is drawn this many pixels square. */
  private side = 0;
  drawnSmall: Context | undefined;

  /** Takes a context as it is made. */
  watch(gl: Context) {
    if (this.surfaces.has(gl.canvas)) return;
    if (this.surfaces.size === 0) this.watchReaders();
    const surface: Surface = { cleared: [-9, -9], incomplete: false, read: false };
    this.surfaces.set(gl.canvas, surface);
    const onCanvas = () => gl.getParameter(gl.FRAMEBUFFER_BINDING) === null;
    wrap(gl, "clear", (original, [mask]) => {
      const whole = mask & gl.COLOR_BUFFER_BIT && !gl.isEnabled(gl.SCISSOR_TEST);
      if (whole && onCanvas()) {
        surface.incomplete = false;
        if (surface.cleared[1] !== this.frame) surface.cleared = [surface.cleared[1], this.frame];
      }
      if (!leavesOut()) original(mask);
      else inSmall(() => original(mask));
    });
    const leavesOut = () => {
      const [before, last] = surface.cleared;
      const habit = last === this.frame && before === last - 1;
      const skip = this.unseen && habit && !surface.read && onCanvas();
      surface.incomplete ||= skip;
      return skip;
    };
    const inSmall = (draw: () => void) => {
      if (!this.side || gl.isEnabled(gl.SCISSOR_TEST)) return;
      const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
      const box: [number, number, number, number] = gl.getParameter(gl.SCISSOR_BOX);
      gl.viewport(0, 0, this.side, this.side);
      gl.scissor(0, 0, this.side, this.side);
      gl.enable(gl.SCISSOR_TEST);
      draw();
      gl.disable(gl.SCISSOR_TEST);
      gl.scissor(...box);
      gl.viewport(x, y, width, height);
      this.drawnSmall = gl;
    };
    for (const name of DRAWS) {
      wrap(gl, name, (original, args) =>
        leavesOut() ? inSmall(() => original(...args)) : original(...args),
      );
    }
    for (const name of READS) {
      wrap(gl, name, (original, args) => {
        const source =
          "READ_FRAMEBUFFER_BINDING" in gl ? gl.READ_FRAMEBUFFER_BINDING : gl.FRAMEBUFFER_BINDING;
        if (gl.getParameter(source) === null) this.reading(gl.canvas);
        return original(...args);
      });
    }
    for (const name of ["texImage2D", "texSubImage2D"]) this.watchArguments(gl, name);
  }

  beginFrame(frame: number, unseen: boolean, glimpseSide: number) {
    this.side = glimpseSide;
    this.drawnSmall = undefined;
    this.frame = frame;
    this.unseen = unseen;
  }

  spoil() {
    this.wrong = true;
  }

  get spoiled() {
    return this.wrong || [...this.surfaces.values()].some((surface) => surface.incomplete);
  }

  private watchReaders() {
    this.watchArguments(CanvasRenderingContext2D.prototype, "drawImage");
    this.watchArguments(CanvasRenderingContext2D.prototype, "createPattern");
    this.watchArguments(window, "createImageBitmap");
    for (const name of ["toDataURL", "toBlob"]) {
      wrap(HTMLCanvasElement.prototype, name, (original, args, canvas) => {
        this.reading(canvas);
        return original(...args);
      });
    }
  }

  private watchArguments(owner: object, name: string) {
    wrap(owner, name, (original, args) => {
      for (const argument of args) this.reading(argument);
      return original(...args);
    });
  }

  private reading(source: unknown) {
    const surface = this.surfaces.get(source);
    if (!surface) return;
    surface.read = true;
    this.wrong ||= surface.incomplete;
  }
}
