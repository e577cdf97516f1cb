// Revideo without its build tools. This leans on internals, so its version is pinned.
import type { Stage } from "../stage/driver";
import { wrap } from "../stage/wrap";

interface Scene {
  klass: unknown;
}

interface Project {
  scenes: Scene[];
  settings: { shared: { size: { x: number; y: number }; background: unknown } };
  logger: { onLogged: { subscribe(listen: (entry: LogEntry) => void): void } };
}

interface LogEntry {
  level: string;
  message: string;
  stack?: string;
}

interface Renderer {
  stage: {
    finalBuffer: HTMLCanvasElement;
    configure(settings: object): void;
    render(scene: unknown, previous: unknown): Promise<void>;
  };
  playback: {
    fps: number;
    state: unknown;
    currentScene: unknown;
    previousScene: unknown;
    reset(): Promise<void>;
    progress(): Promise<boolean>;
  };
  reloadScenes(settings: object): Promise<void>;
}

declare const Revideo: {
  transform(code: string, options: object): { code: string };
  twoD: { makeScene2D(name: unknown, runner?: unknown): Scene };
  jsx: object;
  core: {
    makeProject(project: object): Project;
    useScene(): { getSize(): unknown; getRealSize(): unknown };
    slideTransition(...args: unknown[]): Generator;
    Renderer: new (project: Project) => Renderer;
    PlaybackState: { Rendering: unknown };
  };
};

/** A scene that has not ended by then is taken to be endless. */
const LONGEST_SECONDS = 120;

// Older scenes, like Motion Canvas's, have no name.
const makeScene2D = (name: unknown, runner?: unknown) =>
  Revideo.twoD.makeScene2D(runner ? name : "scene", runner ?? name);

/** Revideo's own slides by the scene's size, which is too far when it is drawn at another scale. */
function* slideTransition(...args: unknown[]) {
  const scene = Revideo.core.useScene();
  const { getSize } = scene;
  scene.getSize = () => Object.assign(scene, { getSize }).getRealSize();
  yield* Revideo.core.slideTransition(...args);
}

// Revideo asks for Roboto, and a browser without it would fall back to a serif.
const sans = ["Roboto", "Arial", "Liberation Sans", "Helvetica", "DejaVu Sans"];
for (const [weight, suffix] of [
  ["100 500", ""],
  ["600 900", " Bold"],
] as const) {
  const face = new FontFace("Roboto", sans.map((name) => `local("${name}${suffix}")`).join(), {
    weight,
  });
  face.load().then(
    () => document.fonts.add(face),
    () => {},
  );
}

// Drawn small, a tiny node's cache has no pixels, and the browser refuses to draw that.
wrap(CanvasRenderingContext2D.prototype, "drawImage", (original, [image, ...rest]) => {
  if (!(image instanceof HTMLCanvasElement) || image.width * image.height > 0)
    original(image, ...rest);
});

function require(specifier: string) {
  const [, library] = specifier.match(/^@(?:revideo|motion-canvas)\/(2d|core)\b/) ?? [];
  if (!library) throw new Error(`The module "${specifier}" is not one of Liminal's libraries`);
  if (specifier.endsWith("jsx-runtime")) return Revideo.jsx;
  const exports =
    library === "core" ? { ...Revideo.core, slideTransition } : { ...Revideo.twoD, makeScene2D };
  return new Proxy(exports, {
    get(known, name) {
      if (name in known || name === "__esModule") return Reflect.get(known, name);
      throw new Error(`"${specifier}" has no ${String(name)} in Revideo 0.11`);
    },
  });
}

function loadProject(stage: Stage): Project | undefined {
  const exports: { default?: Project | Scene } = {};
  let code: string;
  try {
    code = Revideo.transform(stage.job.program.settings.tsx as string, {
      transforms: ["typescript", "jsx", "imports"],
      jsxRuntime: "automatic",
      jsxImportSource: "@revideo/2d/lib",
      production: true,
    }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    stage.fail("syntax", message, loc?.line);
    return undefined;
  }
  Object.assign(window, { require, exports });
  stage.runScript(`{${code}\n}`);
  const made = exports.default;
  if (!made) stage.fail("runtime", "There is no scene. Write: export default makeScene2D(...)");
  return made && "klass" in made ? Revideo.core.makeProject({ scenes: [made] }) : made;
}

globalThis.liminalDriver = async (stage) => {
  await stage.settle();
  const project = loadProject(stage);
  if (!project) return {};
  project.logger.onLogged.subscribe(({ level, message, stack }) => {
    if (level === "error") stage.thrown(Object.assign(new Error(message), { stack }));
  });
  const { size, background } = project.settings.shared;
  const { capture, density, fps } = stage.job;
  // Live, a full-HD scene is shown at about half its size.
  const scale = capture
    ? stage.densityFor({ width: size.x, height: size.y })
    : Math.min(1, density / 2);
  const settings = { size, background, resolutionScale: scale };
  const renderer = new Revideo.core.Renderer(project);
  const { playback } = renderer;
  renderer.stage.configure(settings);
  Object.assign(playback, { fps, state: Revideo.core.PlaybackState.Rendering });
  await renderer.reloadScenes(settings);
  const canvas = renderer.stage.finalBuffer;
  canvas.style.cssText = `width:${size.x}px;height:${size.y}px`;
  document.body.append(canvas);

  // Revideo's own measuring never returns from an endless scene.
  let frames = 1;
  await playback.reset();
  while (frames < LONGEST_SECONDS * fps && !(await playback.progress())) frames++;
  const ends = frames < LONGEST_SECONDS * fps;
  await playback.reset();

  let at = 0;
  return {
    ...(ends && { length: frames / fps }),
    async tick({ index, due, glimpse }) {
      const wanted = ends ? index % (frames + 1) : index;
      if (wanted < at) {
        await playback.reset();
        at = 0;
      }
      for (; at < wanted; at++) await playback.progress();
      if (due === 0 || glimpse)
        await renderer.stage.render(playback.currentScene, playback.previousScene);
    },
  };
};
