// The licence notices of the packages that go into a bundle.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";

const manifest = async (folder) => JSON.parse(await readFile(`${folder}/package.json`, "utf8"));

export function packagesIn(metafile) {
  const folders = Object.keys(metafile.inputs).map(
    (path) => path.match(/^(.*node_modules\/(?:@[^/]+\/)?[^/]+)/)?.[1],
  );
  return [...new Set(folders.filter(Boolean))];
}

/** A package, and all that it depends on. */
export async function dependenciesOf(root) {
  const folders = new Set([root]);
  for (const folder of folders) {
    for (const name of Object.keys((await manifest(folder)).dependencies ?? {})) {
      const found = [`${folder}/node_modules/${name}`, `node_modules/${name}`].find(existsSync);
      if (found) folders.add(found);
    }
  }
  return [...folders];
}

export async function noticeFor(folders) {
  const notices = [];
  const texts = new Map();
  for (const folder of folders) {
    const { name, version, license } = await manifest(folder);
    const file = (await readdir(folder)).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file ? (await readFile(`${folder}/${file}`, "utf8")).trim() : "";
    const body =
      text && texts.has(text) ? `Its licence is that of ${texts.get(text)}, above.` : text;
    if (!texts.has(text)) texts.set(text, name);
    notices.push(`${name} ${version} (${license ?? "see below"})\n\n${body}\n`);
  }
  return notices.join(`\n${"=".repeat(78)}\n\n`);
}
