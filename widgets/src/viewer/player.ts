// Plays a piece in its sandbox while it is in view.
import type { Box, Fault, Features, Job } from "../protocol";
import { loaded, rigFor, Sandbox } from "../sandbox";
import { h } from "./dom";

/** Browsers allow about 16 WebGL contexts, so only this many pieces stay loaded out of view. */
const MAX_RESTING = 6;
const MAX_HEIGHT = 900;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const resting = new Set<Player>();

const isHeard = (job: Job) => job.program.sounds || Boolean(job.ears?.address);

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
  wanted = false;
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
  }

  /** Takes its width from another element. */
  moveTo(room: HTMLElement) {
    this.size.disconnect();
    this.room = room;
    this.size.observe(room);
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
    this.unload();
    this.layOut();
    this.sync();
  }

  play(wanted: boolean) {
    this.wanted = wanted;
    this.sync();
  }

  dispose() {
    for (const observer of this.observers) observer.disconnect();
    this.unload();
  }

  private sync() {
    // Sound carries on out of view.
    const playing = this.wanted && (this.visible || Boolean(this.piece && isHeard(this.piece.job)));
    const asStill = lessMotion.matches && this.visible && this.poster.hidden;
    if ((playing || asStill) && !this.sandbox) this.open();
    if (this.started) this.sandbox?.call("play", playing);
    resting.delete(this);
    if (this.sandbox && !this.visible && !playing) resting.add(this);
    for (const oldest of [...resting].slice(0, -MAX_RESTING)) oldest.unload();
  }

  private open() {
    if (!this.piece) return;
    const { job, bundles, label } = this.piece;
    const sandbox = new Sandbox(rigFor(job, null), bundles, async () => {
      this.started = false;
      sandbox.fit(job, this.scale);
      const density = job.program.pixel_bound ? 1 : devicePixelRatio;
      await sandbox.call("start", { ...loaded(job, bundles), density, epoch: Date.now() });
      if (lessMotion.matches && !this.wanted) await this.holdStill(sandbox, job);
      this.started = true;
      this.sync();
    });
    sandbox.onnotice = (notice) => {
      if ("fault" in notice) {
        this.broken ||= !this.swapped && notice.fault.kind !== "blocked";
        this.onfault(notice.fault);
      } else if ("extent" in notice) {
        this.extent = notice.extent;
        this.layOut();
      }
    };
    sandbox.frame.title = label;
    sandbox.frame.style.background = "#fff";
    this.sandbox = sandbox;
    this.poster.hidden = true;
    this.element.append(sandbox.frame);
    this.layOut();
  }

  /** Runs two seconds out of sight, as many pieces have nothing to show in their first frame. */
  private async holdStill(sandbox: Sandbox, { fps }: Job) {
    sandbox.frame.style.opacity = "0";
    await sandbox.call("advance", { frame: 2 * fps, gestures: [], picture: "none" });
    sandbox.frame.style.opacity = "";
  }

  private unload() {
    resting.delete(this);
    this.sandbox?.close();
    this.sandbox = undefined;
    this.started = this.broken = this.swapped = false;
  }

  private get scale() {
    const { width, height } = this.extent;
    return Math.min(1, (this.room.clientWidth || width) / width, MAX_HEIGHT / height);
  }

  private layOut() {
    const { extent, scale } = this;
    this.element.style.width = `${extent.width * scale}px`;
    this.element.style.height = `${extent.height * scale}px`;
    this.sandbox?.fit(extent, scale);
    this.onwidth(extent.width * scale);
  }
}
