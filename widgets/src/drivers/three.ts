// three.js, as a global or through imports.
import { wrap } from "../stage/wrap";

interface Renderer {
  domElement: HTMLCanvasElement;
  setPixelRatio(ratio: number): void;
}

type Namespace = Record<string, unknown> & { WebGLRenderer: new (options?: object) => Renderer };

// A copy, because a module's namespace cannot be added to.
const three: Namespace = { ...Reflect.get(window, "THREE") };
for (const name of Object.keys(three)) {
  // Before r144, each geometry also had this name.
  three[name.replace(/Geometry$/, "BufferGeometry")] ??= three[name];
}
const { OrbitControls, GUI } = three;
Object.assign(window, { THREE: three, OrbitControls, dat: { GUI }, lil: { GUI } });

globalThis.liminalDriver = async (stage) => {
  const canvases: HTMLCanvasElement[] = [];
  three.WebGLRenderer = class extends three.WebGLRenderer {
    constructor(options?: object) {
      super(options);
      canvases.push(this.domElement);
      if (!stage.job.capture?.sharp) return;
      const setRatio = this.setPixelRatio.bind(this);
      let ratio = 1;
      this.setPixelRatio = () => {};
      wrap(this, "setSize", (original, [width, height, ...rest]) => {
        const needed = Math.max(1, stage.densityFor({ width, height }));
        original(width, height, ...rest);
        if (needed === ratio) return;
        ratio = needed;
        setRatio(needed);
      });
    }
  };
  await stage.runPage();
  await stage.settle();
  if (canvases[0] && !canvases.some((canvas) => canvas.isConnected))
    document.body.append(canvases[0]);
  return {};
};
