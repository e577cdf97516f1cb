// Plays a piece in its sandbox while it is in view.
import type { Box, Fault, Features, Job, Packet, Value } from "../protocol";
import { loaded, rigFor, Sandbox } from "../sandbox";
import { h } from "./dom";

/** Browsers allow about 16 WebGL contexts, so only this many pieces stay loaded out of view. */
const MAX_RESTING = 6;
const MAX_HEIGHT = 900;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const resting = new Set<Player>();

/** An event on the window, so that it reaches the pieces of every notebook in the page. */
export const SILENCE = "liminal-silence";

export const isHeard = (job: Job) => job.program.sounds || Boolean(job.ears?.address);

export class Player {
  /** Stands in for a piece that waits for a click. */
  readonly poster = h(
    "button",
    { className: "liminal-poster", ariaLabel: "Play the piece" },
    h("img", { alt: "" }),
  );
  readonly element = h("div", { className: "liminal-stage" }, this.poster);
  onfault: (fault: Fault) => void = () => {};
  onwidth: (width: number) => void = () => {};
  onsilenced = () => {};
  wanted = false;
  /** The run before this one, which stays in sight until this one has something to show. */
  private retiring: Sandbox | undefined;
  private data: Record<string, Packet> = {};
  /** What the stage has not been given, as the piece was out of view or still starting. */
  private unsent: Record<string, Packet> = {};
  private gone = new AbortController();
  private sandbox: Sandbox | undefined;
  private started = false;
  /** It has failed, with no earlier code to go back to. */
  private broken = false;
  private swapped = false;
  private size = new ResizeObserver(() => this.layOut());
  private visible = false;
  private piece: { job: Job; bundles: Record<string, string>; label: string } | undefined;
  private extent: Box = { width: 1, height: 1 };
  private observers: { disconnect(): void }[];

  constructor(private room: HTMLElement) {
    const sight = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? false;
      this.sync();
    });
    sight.observe(this.element);
    this.observers = [sight, this.size];
    this.moveTo(room);
    const { signal } = this.gone;
    addEventListener(SILENCE, () => this.silence(), { signal });
    this.element.onfullscreenchange = () => {
      this.layOut();
      // Anew, to draw with as many pixels as it now has
      if (this.piece && !isHeard(this.piece.job)) this.restart();
    };
  }

  /** It is running code that has not failed. */
  get isSound() {
    return this.started && !this.broken;
  }

  /** Sets dials at once. Says whether the piece is then as its code would make it. */
  async tune(values: Record<string, Value>) {
    const dials = this.piece?.job.dials ?? {};
    const known = Object.keys(values).every((name) => name in dials);
    return known && this.started && Boolean(await this.sandbox?.call("tune", values));
  }

  /** Takes a job that differs only in its dials, and restarts only if the piece needs that. */
  async retune(job: Job, held: string | undefined) {
    const { piece } = this;
    if (!piece) return;
    const changed = Object.entries(job.dials).filter(
      ([name, { value }]) => name !== held && value !== piece.job.dials[name]?.value,
    );
    const exact = this.tune(Object.fromEntries(changed.map(([name, { value }]) => [name, value])));
    piece.job = job;
    if ((!(await exact) || this.broken) && this.sandbox) this.restart();
  }

  feed(data: Record<string, Packet>) {
    Object.assign(this.data, data);
    Object.assign(this.unsent, data);
    this.sync();
  }

  private silence() {
    if (!this.piece || !isHeard(this.piece.job)) return;
    this.play(false);
    this.onsilenced();
  }

  /** Takes its width from another element. */
  moveTo(room: HTMLElement) {
    this.size.disconnect();
    this.room = room;
    for (const each of [room, this.element]) this.size.observe(each);
  }

  /** Hands new code to the piece that is playing. Says whether that could take it. */
  swap(job: Job) {
    const { piece } = this;
    const stageOf = ({ program, width, height, fps, network, files, ears }: Job) =>
      JSON.stringify([program.bundles, width, height, fps, network, files, ears]);
    const able = piece && this.started && this.wanted && !this.broken && job.program.swaps;
    if (!able || stageOf(job) !== stageOf(piece.job)) return false;
    piece.job = job;
    this.swapped = true;
    this.sandbox?.call("swap", job.program);
    return true;
  }

  hear(features: Partial<Features>) {
    if (this.started) this.sandbox?.call("hear", features);
  }

  load(job: Job, bundles: Record<string, string>, label: string, poster: string | null) {
    if (!this.piece) this.extent = job;
    this.poster.hidden = poster === null;
    this.poster.firstElementChild?.setAttribute("src", poster ?? "");
    this.piece = { job, bundles, label };
    this.restart();
  }

  /** Sound waits to be asked, and so does motion for someone who prefers less of it. */
  get startsByItself() {
    return !(this.piece && isHeard(this.piece.job)) && !lessMotion.matches;
  }

  restart() {
    // Starting it to have something to show would also start its sound.
    if (!this.wanted && this.piece && isHeard(this.piece.job)) this.poster.hidden = false;
    const showing = this.started && this.poster.hidden ? this.sandbox : this.retiring;
    if (showing === this.sandbox) this.sandbox = undefined;
    else this.retiring = undefined;
    this.unload();
    this.retiring = showing;
    showing?.call("play", false);
    this.layOut();
    this.sync();
  }

  play(wanted: boolean) {
    this.wanted = wanted;
    this.sync();
  }

  dispose() {
    this.gone.abort();
    for (const observer of this.observers) observer.disconnect();
    this.unload();
  }

  private sync() {
    // Sound carries on out of view.
    const playing = this.wanted && (this.visible || Boolean(this.piece && isHeard(this.piece.job)));
    const asStill = lessMotion.matches && this.visible && this.poster.hidden;
    if ((playing || asStill || this.retiring) && !this.sandbox) this.open();
    if (this.started) this.sandbox?.call("play", playing);
    if (this.started && (playing || this.visible)) this.deliver();
    resting.delete(this);
    if (this.sandbox && !this.visible && !playing) resting.add(this);
    for (const oldest of [...resting].slice(0, -MAX_RESTING)) oldest.unload();
  }

  private async deliver() {
    const { sandbox, unsent } = this;
    if (Object.keys(unsent).length === 0) return;
    this.unsent = {};
    if (!(await sandbox?.call("feed", unsent)) && sandbox === this.sandbox) this.restart();
  }

  private open() {
    if (!this.piece) return;
    const { piece } = this;
    if (Object.entries(piece.job.data).some(([name, packet]) => !(packet ?? this.data[name])))
      return;
    const sandbox = new Sandbox(rigFor(piece.job, null), piece.bundles, async () => {
      const { job } = piece;
      this.started = false;
      this.unsent = {};
      sandbox.fit(job, this.scale);
      const density = job.program.pixel_bound
        ? 1
        : devicePixelRatio * Math.min(Math.max(this.scale, 1), 4);
      const data = { ...job.data, ...this.data };
      await sandbox.call("start", {
        ...loaded(job, piece.bundles),
        data,
        density,
        epoch: Date.now(),
      });
      if (!this.wanted) await this.holdStill(sandbox, job);
      else if (this.retiring)
        await sandbox.call("advance", { frame: 0, gestures: [], picture: "none" });
      if (sandbox !== this.sandbox) return;
      this.started = true;
      sandbox.frame.style.opacity = "";
      this.retiring?.close();
      this.retiring = undefined;
      if (job !== piece.job) return this.restart();
      this.sync();
    });
    sandbox.onnotice = (notice) => {
      if ("extent" in notice) {
        this.extent = notice.extent;
        this.layOut();
      } else if ("fault" in notice) this.meet(notice.fault, sandbox);
    };
    sandbox.frame.title = piece.label;
    Object.assign(sandbox.frame.style, { background: "#fff", opacity: this.retiring ? "0" : "" });
    this.sandbox = sandbox;
    this.poster.hidden = true;
    this.element.append(sandbox.frame);
    this.layOut();
  }

  private meet(fault: Fault, sandbox: Sandbox) {
    if (!this.piece || sandbox !== this.sandbox) return;
    const { plain, ...job } = this.piece.job;
    if (plain && (fault.kind === "syntax" || fault.kind === "runtime")) {
      // The fault may lie in the rewriting for sliders, so the code gets a turn as it was written.
      this.piece.job = { ...job, ...plain };
      return this.restart();
    }
    this.broken ||= !this.swapped && fault.kind !== "blocked";
    this.onfault(fault);
  }

  /** Runs two seconds out of sight, as many pieces have nothing to show in their first frame. */
  private async holdStill(sandbox: Sandbox, { fps }: Job) {
    sandbox.frame.style.opacity = "0";
    await sandbox.call("advance", { frame: 2 * fps, gestures: [], picture: "none" });
  }

  private unload() {
    resting.delete(this);
    this.sandbox?.close();
    this.retiring?.close();
    this.sandbox = this.retiring = undefined;
    this.started = this.broken = this.swapped = false;
  }

  private get scale() {
    const { width, height } = this.extent;
    if (this.element.matches(":fullscreen"))
      return Math.min(innerWidth / width, innerHeight / height);
    return Math.min(1, (this.room.clientWidth || width) / width, MAX_HEIGHT / height);
  }

  private layOut() {
    const { extent, scale } = this;
    const { style } = this.element;
    const [width, height] = [`${extent.width * scale}px`, `${extent.height * scale}px`];
    Object.assign(style, { width, height });
    style.setProperty("--liminal-left", `calc(50% - ${width} / 2)`);
    style.setProperty("--liminal-top", `calc(50% - ${height} / 2)`);
    for (const each of [this.sandbox, this.retiring]) each?.fit(extent, scale);
    this.onwidth(extent.width * scale);
  }
}
