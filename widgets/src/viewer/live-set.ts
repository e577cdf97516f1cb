// A named piece plays on while its cell runs again. A frame dies with the output that holds it,
// so this one lives in the notebook's scrolling area, and lies over a slot in the output.
import { fill, h } from "./dom";
import type { Player } from "./player";
import styles from "./viewer.css";

/** The view that a set is playing in. */
export interface Venue {
  slot: HTMLElement;
  /** The set has moved to another view, or has been stopped, and has taken its player along. */
  onleft(): void;
}

/** How long a set waits for a sign that its cell is running again. */
const GRACE_MS = 600;
/** The same, in a front end whose cells we cannot read. */
const BLIND_GRACE_MS = 8000;
const sets = new Map<string, LiveSet>();

function scrollerOf(element: HTMLElement) {
  let parent = (element.closest(".jp-Cell") ?? element).parentElement;
  while (parent && !/auto|scroll/.test(getComputedStyle(parent).overflowY)) {
    parent = parent.parentElement;
  }
  return parent ?? document.body;
}

export class LiveSet {
  private dock = h("div", { className: "liminal liminal-dock" });
  /** Holds its place in the cell while it has no view. */
  private spare = h("div");
  private waiting: HTMLElement;
  private cell: Element | null = null;
  private indent = 0;
  private wantedAt = 0;

  static named(name: string | null) {
    return name === null ? undefined : sets.get(name);
  }

  static start(name: string, player: Player, venue: Venue) {
    if (sets.get(name)?.player === player) return;
    sets.get(name)?.stop();
    sets.set(name, new LiveSet(name, player, venue));
  }

  private constructor(
    private name: string,
    private player: Player,
    private venue: Venue | undefined,
  ) {
    const stop = h("button", { onclick: () => this.stop() }, "Stop");
    const words = h("p", { className: "liminal-caption" }, `${name} plays on.`, stop);
    this.waiting = h("div", { className: "liminal" }, this.spare, words);
    fill(this.dock, h("style", {}, styles), player.element);
    if (venue) scrollerOf(venue.slot).append(this.dock);
    requestAnimationFrame(() => this.follow());
  }

  moveTo(venue: Venue, room: HTMLElement) {
    const before = this.venue;
    this.venue = venue;
    this.waiting.remove();
    this.reserve(venue.slot);
    this.player.moveTo(room);
    before?.onleft();
    return this.player;
  }

  /** Says whether the set was playing in this view, which has gone. */
  outlive(venue: Venue) {
    if (this.venue !== venue) return false;
    this.venue = undefined;
    this.wantedAt = performance.now();
    this.waiting.style.marginLeft = `${this.indent}px`;
    this.cell?.append(this.waiting);
    return true;
  }

  private stop() {
    sets.delete(this.name);
    this.player.dispose();
    for (const element of [this.dock, this.waiting]) element.remove();
    this.venue?.slot.style.removeProperty("height");
    this.venue?.onleft();
  }

  private reserve(slot: HTMLElement) {
    slot.style.height = this.player.element.style.height;
  }

  private follow() {
    if (sets.get(this.name) !== this) return;
    const slot = this.venue?.slot ?? this.spare;
    this.reserve(slot);
    const [here, there] = [this.dock, slot].map((each) => each.getBoundingClientRect());
    if (here && there?.width) {
      const { style } = this.dock;
      style.left = `${(Number.parseFloat(style.left) || 0) + there.left - here.left}px`;
      style.top = `${(Number.parseFloat(style.top) || 0) + there.top - here.top}px`;
      if (this.venue) this.cell = slot.closest(".jp-Cell");
      this.indent = there.left - (this.cell?.firstElementChild?.getBoundingClientRect().left ?? 0);
    }
    this.dock.style.visibility = there?.width ? "" : "hidden";
    // A cell that is running, or that ended in an error, still wants its set. A cleared one does not.
    const running = this.cell?.querySelector(".jp-InputPrompt")?.textContent?.includes("*");
    const wanted = running || this.cell?.querySelector(".jp-OutputArea-child");
    if (this.venue || (this.cell?.isConnected && wanted)) this.wantedAt = performance.now();
    const abandoned = performance.now() - this.wantedAt > (this.cell ? GRACE_MS : BLIND_GRACE_MS);
    if (abandoned || !this.dock.isConnected) this.stop();
    else requestAnimationFrame(() => this.follow());
  }
}
