// Turns what is heard into the values that a piece follows.
import type { Features, Hearing, Look, Rule, Tracks } from "../protocol";
import { Listener } from "../sound/listener";
import type { Dials } from "./dials";
import type { Sound } from "./sound";

const TRACK_RATE = 100;

export class Ears {
  /** The piece's `audio`. */
  readonly values: Record<string, number> = {};
  /** The features of the present frame, before any rule. */
  heard: Partial<Features> = {};
  private smoothed = new Map<Rule, number>();
  private told: Partial<Features> = {};
  private levels: [string, Uint8Array][] = [];
  private listener: Listener | undefined;
  private player: HTMLAudioElement | undefined;
  private seconds = 0;
  private reached = -1;

  constructor(
    private hearing: Hearing,
    private sound: Sound,
    private dials: Dials,
    private styled: boolean,
  ) {
    const { hears, address, rules } = hearing;
    if (typeof hears === "object") {
      this.levels = Object.entries(hears.levels).map(([name, text]) => [
        name,
        Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
      ]);
    }
    if (address) this.player = Object.assign(new Audio(address), { loop: true });
    for (const rule of rules) this.values[rule.name] = rule.low;
    Object.assign(window, { audio: this.values });
  }

  /** A hit counts even if more is heard before the next frame. */
  hear(features: Partial<Features>) {
    const { told } = this;
    this.told = { ...told, ...features };
    for (const hit of ["onset", "beat"] as const) if (told[hit]) this.told[hit] = told[hit];
  }

  /** Says whether it did as asked, as `Sound.play` does. */
  async play(playing: boolean) {
    if (!playing) this.player?.pause();
    const refusal = playing && (await this.player?.play().catch((error: Error) => error.name));
    return refusal !== "NotAllowedError";
  }

  advanceTo(seconds: number, fps: number) {
    const { hears, rules } = this.hearing;
    const moments =
      typeof hears === "object" ? this.passed(hears, seconds, fps) : [this.present(hears)];
    const step = typeof hears === "object" ? 1 / TRACK_RATE : seconds - this.seconds;
    this.seconds = seconds;
    if (moments.length === 0) return;
    const most = (name: string) => Math.max(...moments.map((each) => Reflect.get(each, name) ?? 0));
    this.heard = Object.fromEntries(
      Object.keys(moments[0] ?? {}).map((name) => [name, most(name)]),
    );
    for (const rule of rules) {
      const value = rule.low + (rule.high - rule.low) * this.follow(rule, moments, step);
      const rounded = rule.target === "whole" ? Math.round(value) : value;
      this.values[rule.name] = rounded;
      this.dials.set(rule.name, rounded);
      if (this.styled)
        document.documentElement.style.setProperty(`--audio-${rule.name}`, `${rounded}`);
    }
  }

  /** What is to be done to the whole picture, if anything is. */
  get look(): Look | undefined {
    const effects = this.hearing.rules.filter((rule) => rule.target === "picture");
    if (effects.length === 0) return undefined;
    const values = Object.fromEntries(effects.map(({ name }) => [name, this.values[name]]));
    const { zoom = 1, hue = 0, brightness = 1, saturation = 1 } = values;
    return {
      zoom,
      filter: `hue-rotate(${hue}deg) saturate(${saturation}) brightness(${brightness})`,
    };
  }

  /** The highest that the smoothed feature came within the frame, so that no hit falls between two. */
  private follow(rule: Rule, moments: Partial<Features>[], step: number) {
    let highest = 0;
    for (const moment of moments) {
      const to = moment[rule.feature] ?? (rule.feature === "pitch" ? 0.5 : 0);
      const now = this.smoothed.get(rule) ?? to;
      const lag = to > now ? rule.attack : rule.release;
      const next = now + (to - now) * (lag ? 1 - Math.exp(-step / lag) : 1);
      this.smoothed.set(rule, next);
      highest = Math.max(highest, next);
    }
    return highest;
  }

  /** The hundredths of a recording that are nearer to this frame than to any other. */
  private passed(tracks: Tracks, seconds: number, fps: number) {
    const time = this.player ? this.player.currentTime : seconds;
    const until = Math.floor(((time + 0.5 / fps) % tracks.seconds) * TRACK_RATE);
    const from = until < this.reached ? 0 : this.reached + 1;
    this.reached = until;
    return Array.from({ length: until - from + 1 }, (_, i) =>
      Object.fromEntries(this.levels.map(([name, track]) => [name, (track[from + i] ?? 0) / 255])),
    );
  }

  private present(hears: string): Partial<Features> {
    if (hears === "itself") this.listener ??= new Listener(this.sound.meter);
    const features = { ...this.listener?.listen(), ...this.told };
    for (const hit of ["onset", "beat"] as const) if (hit in this.told) this.told[hit] = 0;
    return features;
  }
}
