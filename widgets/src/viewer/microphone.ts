// The microphone stays out here. A piece is told what it hears, and never gets the device.
import type { Features } from "../protocol";
import { Listener } from "../sound/listener";
import { h } from "./dom";

const REFUSALS: Record<string, string> = {
  NotAllowedError: "Permission was refused. Allow the microphone for this site, and try again.",
  NotFoundError: "No microphone was found. Connect one, and try again.",
  NotReadableError: "Another program is using the microphone. Close it, and try again.",
};

export class Microphone {
  private button = h("button", { onclick: () => (this.stop ? this.off() : this.on()) });
  private level = h("meter", { ariaLabel: "Level" });
  private status = h("span", { role: "status" });
  readonly element = h(
    "div",
    { className: "liminal-microphone" },
    this.button,
    this.level,
    this.status,
  );
  private stop: (() => void) | undefined;

  constructor(private tell: (features: Partial<Features>) => void) {
    this.off();
  }

  offer(wanted: boolean) {
    this.element.hidden = !wanted;
    if (!wanted) this.off();
  }

  private off(why = "This piece moves to the microphone.") {
    this.stop?.();
    this.stop = undefined;
    this.show("Use the microphone", why, false);
  }

  private async on() {
    if (!navigator.mediaDevices)
      return this.off("The microphone needs this page to be on localhost or HTTPS.");
    const asking = () => {};
    this.stop = asking;
    this.show("Cancel", "Waiting for permission…", false);
    // The clean-up meant for calls would flatten music.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    const stream = await navigator.mediaDevices
      .getUserMedia({ audio })
      .catch((error: Error) => error);
    if (stream instanceof Error) {
      return this.off(REFUSALS[stream.name] ?? `The microphone did not start: ${stream.message}`);
    }
    const release = () => {
      for (const track of stream.getTracks()) track.stop();
    };
    if (this.stop !== asking) return release();
    const context = new AudioContext();
    const listener = new Listener(context.createMediaStreamSource(stream));
    const timer = setInterval(() => {
      const features = listener.listen();
      this.level.value = features.loudness;
      this.tell(features);
    }, 16);
    for (const track of stream.getTracks())
      track.onended = () => this.off("The microphone was disconnected.");
    this.stop = () => {
      clearInterval(timer);
      release();
      context.close();
      this.tell({ loudness: 0, bass: 0, mid: 0, treble: 0, centroid: 0, flatness: 0, flux: 0 });
    };
    this.show("Stop listening", "Listening. No sound leaves this page.", true);
  }

  private show(action: string, status: string, listening: boolean) {
    this.button.textContent = action;
    this.status.textContent = status;
    this.level.hidden = !listening;
  }
}
