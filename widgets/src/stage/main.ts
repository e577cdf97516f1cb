// Runs first in the sandboxed frame, and answers the host's calls.
import type { Notice, StageCalls } from "../protocol";
import { Clock } from "./clock";
import { Faults } from "./faults";
import { runScript, tameWindow } from "./page";
import { replaceRandomness } from "./random";
import { realFrame } from "./real";
import { Show } from "./show";

const port: MessagePort = Reflect.get(window, "liminalPort");
Reflect.deleteProperty(window, "liminalPort");
const notify = (notice: Notice) => port.postMessage({ notice });

const clock = new Clock();
const faults = new Faults((fault) => notify({ fault }));
replaceRandomness();
tameWindow();
let show: Show;

// What a library fetches as it loads, such as p5's translations, is not the piece's doing.
const realFetch = fetch;
window.fetch = (...args) => (show ? realFetch(...args) : new Promise(() => {}));

addEventListener("pagehide", () => port.postMessage({ gone: "it tried to go to another page" }));

const calls: StageCalls = {
  load: async (code) => runScript(code),
  start(job) {
    show = new Show(job, clock, faults, notify);
    return show.start();
  },
  advance: (step) => show.advance(step),
  async painted() {
    await new Promise(realFrame);
  },
  report: async () => show.report(),
  play: async (playing) => void show.play(playing),
};

port.onmessage = async ({ data: { id, name, args } }) => {
  try {
    port.postMessage({ id, value: await Reflect.get(calls, name)(...args) });
  } catch (error) {
    port.postMessage({ id, error: String(error) });
  }
};
