// Runs first in the sandboxed frame, and answers the host's calls.
import type { Notice, StageCalls } from "../protocol";
import { Clock } from "./clock";
import { Faults } from "./faults";
import { playLive, takesHold } from "./live";
import { Loading } from "./loading";
import { installModules } from "./modules";
import { runScript, tameWindow } from "./page";
import { replaceRandomness } from "./random";
import { realFrame } from "./real";
import { Shortcuts } from "./shortcuts";
import { type Backstage, Show } from "./show";
import { Metronome, Sound } from "./sound";

const port: MessagePort = Reflect.get(window, "liminalPort");
Reflect.deleteProperty(window, "liminalPort");
const notify = (notice: Notice) => port.postMessage({ notice });
addEventListener("pagehide", () => port.postMessage({ gone: "it tried to go to another page" }));

const RealWorker = Worker;
let backstage: Backstage;
let show: Show;

const calls: StageCalls = {
  async rig({ network, record }) {
    const shortcuts = record === null ? undefined : new Shortcuts();
    const faults = new Faults((fault) => notify({ fault }));
    const sound = new Sound(record);
    backstage = { clock: new Clock(), loading: new Loading(), faults, sound, shortcuts };
    replaceRandomness();
    tameWindow(shortcuts);
    installModules(network);
    if (record !== null) Reflect.set(window, "Worker", Metronome);
  },
  load: async (code) => runScript(code),
  async start(job) {
    window.Worker = RealWorker;
    show = new Show(job, backstage, notify);
    const length = await show.start();
    notify({ extent: show.layout().extent });
    return length;
  },
  advance: (step) => show.advance(step),
  async painted() {
    await new Promise(realFrame);
    await show.playing.painted?.();
  },
  sound: (from, to) => show.sound(from, to),
  report: () => show.report(),
  play: async (playing) => void playLive(playing, show, backstage, notify),
  tune(values) {
    for (const [name, value] of Object.entries(values)) show.dials.set(name, value);
    return takesHold(show, show.dials.readers.changed(Object.keys(values)));
  },
  feed(data) {
    show.data.feed(data);
    return (
      show.playing.feed?.(data) ?? takesHold(show, show.data.readers.changed(Object.keys(data)))
    );
  },
  hear: async (features) => show?.ears?.hear(features),
  async swap(program) {
    backstage.faults.forgive();
    await show.playing.swap?.(program);
  },
};

port.onmessage = async ({ data: { id, name, args } }) => {
  try {
    port.postMessage({ id, value: await Reflect.get(calls, name)(...args) });
  } catch (error) {
    port.postMessage({ id, error: String(error) });
  }
};
