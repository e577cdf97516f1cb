// The names that the loaded libraries really have.

const LIBRARIES = ["p5", "THREE", "Tone", "strudel", "gsap", "Math"];

/** Of names such as `circle` or `THREE.Mesh`, those that are not defined. */
export function undefinedAmong(names: string[]) {
  return names.filter((name) => {
    try {
      return new Function(`return typeof ${name}`)() === "undefined";
    } catch {
      return false; // The piece has its own variable of the library's name, or a getter threw.
    }
  });
}

function namesOf(owner: unknown) {
  const names: string[] = [];
  for (let each = owner; each && each !== Object.prototype && each !== Function.prototype; ) {
    names.push(...Object.getOwnPropertyNames(each));
    each = Object.getPrototypeOf(each);
  }
  return names;
}

/** The globals under "", each library's members under its name, and every method under ".". */
export function vocabulary(): Record<string, string[]> {
  const globals = Object.keys(window).filter((name) => !name.startsWith("on"));
  const words: Record<string, string[]> = { "": globals };
  const methods = [Array, String, CanvasRenderingContext2D].flatMap((kind) =>
    namesOf(kind.prototype),
  );
  for (const name of LIBRARIES.filter((each) => each in window)) {
    const library = Reflect.get(window, name);
    words[name] = namesOf(library);
    const members = Object.values(Object.getOwnPropertyDescriptors(library)).map(
      ({ value }) => value,
    );
    for (const kind of [library, ...members]) methods.push(...namesOf(kind?.prototype));
    if (name === "p5") globals.push(...namesOf(library.prototype));
  }
  if ("Hydra" in window) methods.push(...namesOf(Reflect.get(window, "osc")?.()));
  words["."] = [...new Set(methods)];
  return words;
}
