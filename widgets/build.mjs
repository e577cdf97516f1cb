// Bundles the stage, the drivers and the pinned libraries into the Python package.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { dependenciesOf, noticeFor, packagesIn } from "./notices.mjs";

const out = "../liminal_nb/static";

// Shipped as their makers built them: the package, then the file.
const prebuilt = {
  "p5-1": ["p5-1", "lib/p5.min.js"],
  "p5-1-sound": ["p5-1", "lib/addons/p5.sound.min.js"],
  "p5-2": ["p5-2", "lib/p5.min.js"],
  "p5-2-sound": ["p5.sound", "dist/p5.sound.min.js"],
  hydra: ["hydra-synth", "dist/hydra-synth.js"],
  strudel: ["@strudel/web", "dist/index.js"],
  tone: ["tone", "build/Tone.js"],
  hyperframes: ["@hyperframes/core", "dist/hyperframe.runtime.iife.js"],
};
// Bundled from libraries/, under these global names.
const bundled = { three: "THREE", revideo: "Revideo", gsap: undefined, "mono-font": "MonoFont" };

// What Revideo needs only for LaTeX, Rive and video files, which is five sixths of its size.
const withoutHeavyParts = {
  name: "without-heavy-parts",
  setup(bundler) {
    const filter = /^(mathjax-full|@rive-app|hls\.js|mp4box|mp4-wasm)/;
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "left-out" }));
    bundler.onLoad({ filter: /./, namespace: "left-out" }, ({ path }) => ({
      contents: path.includes("mathjax") ? LATEX_LEFT_OUT : "module.exports = {}",
    }));
  },
};
const LATEX_LEFT_OUT = `function nothing() {}
const convert = () => { throw new Error("Latex is not part of Liminal's Revideo. Use Txt") };
module.exports = { liteAdaptor: nothing, RegisterHTMLHandler: nothing, TeX: nothing, SVG: nothing,
  mathjax: { document: () => ({ convert }) } };`;

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });

const common = { bundle: true, minify: true, target: "es2022", outdir: out, logLevel: "error" };
const drivers = (await readdir("src/drivers")).filter((name) => name.endsWith(".ts"));
await build({
  ...common,
  format: "iife",
  entryPoints: {
    stage: "src/stage/main.ts",
    headless: "src/headless.ts",
    standalone: "src/viewer/standalone.ts",
    ...Object.fromEntries(
      drivers.map((name) => [`driver-${name.slice(0, -3)}`, `src/drivers/${name}`]),
    ),
  },
  loader: { ".css": "text" },
});
await build({
  ...common,
  format: "esm",
  loader: { ".css": "text" },
  entryPoints: { viewer: "src/viewer/main.ts", loader: "src/viewer/loader.ts" },
});

const editor = await build({
  ...common,
  format: "esm",
  entryPoints: { editor: "src/viewer/editor.ts" },
  metafile: true,
});
await writeFile(`${out}/editor.notices.txt`, await noticeFor(packagesIn(editor.metafile)));

for (const [name, [library, file]] of Object.entries(prebuilt)) {
  const folder = `node_modules/${library}`;
  const code = await readFile(`${folder}/${file}`, "utf8");
  // HyperFrames starts as it loads, so it has to wait for the composition's page.
  const late = name === "hyperframes";
  await writeFile(`${out}/${name}.js`, late ? `window.startHyperFrames=()=>{${code}\n}` : code);
  // Its dependencies are its command-line tools', and are not in this file.
  const packages = late ? [folder] : await dependenciesOf(folder);
  await writeFile(`${out}/${name}.notices.txt`, await noticeFor(packages));
}
for (const [name, globalName] of Object.entries(bundled)) {
  const { metafile } = await build({
    ...common,
    entryPoints: [`libraries/${name}.js`],
    globalName,
    metafile: true,
    keepNames: name === "revideo",
    loader: { ".ttf": "binary" },
    plugins: [withoutHeavyParts],
  });
  await writeFile(`${out}/${name}.notices.txt`, await noticeFor(packagesIn(metafile)));
}
