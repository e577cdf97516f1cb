// What a piece's imports resolve to. Python has turned each import into a call to this.

const LIBRARIES: [RegExp, () => unknown][] = [
  [/(^|\/)(three|lil-gui|dat\.gui)\b/i, () => Reflect.get(window, "THREE")],
  [/(^|\/)tone\b/i, () => Reflect.get(window, "Tone")],
  [/(^|\/)p5\b/i, () => Reflect.get(window, "p5")],
  [/(^|\/)hydra-synth\b/, () => Reflect.get(window, "Hydra")],
  [/(^|\/)gsap\b/, () => window],
];

export function installModules(network: boolean) {
  /** `names` are those that the import asks for, with `default:Name` for its default. */
  async function __liminalImport(specifier: string, names: string[]) {
    const library = LIBRARIES.find(([pattern]) => pattern.test(specifier))?.[1]();
    if (!library) {
      // With the network off, this is what has the address reported as blocked.
      if (network || /^https?:/.test(specifier)) return import(specifier);
      throw new Error(`The module "${specifier}" is not one of Liminal's libraries`);
    }
    const exports: Record<string, unknown> = Object.create(library as object);
    for (const name of names) {
      const [kind, local = ""] = name.split(":");
      if (kind === "default") exports.default = Reflect.get(library as object, local) ?? library;
      else if (!(name in exports))
        throw new Error(`Liminal's copy of "${specifier}" has no ${name}`);
    }
    return exports;
  }
  Object.defineProperty(window, "__liminalImport", { value: __liminalImport });
}
