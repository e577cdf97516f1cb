// Seeded randomness.

let state = 0;

/** A Weyl sequence through a 32-bit mixer (SplitMix32). */
function next(): number {
  state = (state + 0x9e3779b9) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Libraries keep a reference to `Math.random`, so this must come before them. */
export function replaceRandomness() {
  Math.random = () => next() / 2 ** 32;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = next();
    return array;
  };
}

export function seedRandomness(seed: number) {
  state = seed | 0;
  state = next();
}
