/** Bytes of JavaScript in the whole process, garbage included. Only Chromium tells. */
export const heap = (): number => Reflect.get(performance, "memory")?.usedJSHeapSize ?? 0;
