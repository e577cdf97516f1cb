// The browser's own time, kept from before the virtual clock replaces it.

export const realNow = performance.now.bind(performance);
export const realTimeout = setTimeout.bind(window);
export const realFrame = requestAnimationFrame.bind(window);

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Lets every promise that can settle do so. Unlike a timer, it is never delayed. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
