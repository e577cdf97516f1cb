// Bundles the stage, the drivers and the pinned libraries into the Python package.
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const out = "../liminal_nb/static";

// Shipped exactly as their makers built them.
const libraries = {
  "p5-1": { package: "p5-1", file: "lib/p5.min.js", licence: "license.txt" },
  "p5-2": { package: "p5-2", file: "lib/p5.min.js", licence: "license.txt" },
};

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });

const common = { bundle: true, minify: true, target: "es2022", outdir: out, logLevel: "warning" };
const drivers = (await readdir("src/drivers")).map((name) => [
  `driver-${name.replace(".ts", "")}`,
  `src/drivers/${name}`,
]);
await build({
  ...common,
  format: "iife",
  entryPoints: {
    stage: "src/stage/main.ts",
    headless: "src/headless.ts",
    ...Object.fromEntries(drivers),
  },
});
await build({
  ...common,
  format: "esm",
  loader: { ".css": "text" },
  entryPoints: { viewer: "src/viewer/main.ts", loader: "src/viewer/loader.ts" },
});

const notices = [];
for (const [name, library] of Object.entries(libraries)) {
  const folder = `node_modules/${library.package}`;
  await copyFile(`${folder}/${library.file}`, `${out}/${name}.js`);
  const about = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const licence = await readFile(`${folder}/${library.licence}`, "utf8");
  notices.push(`${about.name} ${about.version} (${about.license})\n\n${licence}`);
}
await writeFile(`${out}/NOTICES.txt`, notices.join(`\n${"=".repeat(78)}\n\n`));
