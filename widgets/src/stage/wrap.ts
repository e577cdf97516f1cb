// biome-ignore-all lint/suspicious/noExplicitAny: the methods that are wrapped have every signature.

/** Replaces a method with one that is handed the original, already bound. */
export function wrap<Owner extends object>(
  owner: Owner | undefined,
  name: string,
  around: (original: (...args: any[]) => any, args: any[], self: Owner) => unknown,
) {
  const original = owner && Reflect.get(owner, name);
  if (!owner || typeof original !== "function") return;
  Reflect.set(owner, name, function (this: Owner, ...args: unknown[]) {
    return around(original.bind(this), args, this);
  });
}

/** The same, for what happens when a property is assigned. */
export function wrapSetter<Owner extends object>(
  owner: Owner,
  name: string,
  around: (set: (value: unknown) => void, value: any, self: Owner) => void,
) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    ...original,
    set(value) {
      around((given) => original?.set?.call(this, given), value, this);
    },
  });
}
