// The picture and its controls. It decides how the player goes from one version to the next.
import type { Packet, Value } from "../protocol";
import { fill, h, iconButton, setIcon } from "./dom";
import { LiveSet, type Venue } from "./live-set";
import { Microphone } from "./microphone";
import { isHeard, Player, SILENCE } from "./player";
import type { About, Piece } from "./state";

export class Deck {
  readonly slot = h("div");
  readonly toggle = iconButton("play", "Play", () => this.play(!this.player.wanted));
  readonly restart = iconButton("restart", "Restart", () => {
    this.player.restart();
    this.play(true);
  });
  readonly silence = iconButton("silence", "Silence every piece", () =>
    dispatchEvent(new Event(SILENCE)),
  );
  readonly expand = iconButton("expand", "Full screen", () =>
    this.player.element.requestFullscreen(),
  );
  readonly microphone = new Microphone((features) => this.player.hear(features));
  onfault: Player["onfault"] = () => {};
  onwidth: Player["onwidth"] = () => {};
  /** The player has left for another view, and a new one needs the piece. */
  onvacant = () => {};
  private player: Player;
  private playing: Piece | undefined;
  private data: Record<string, Packet> = {};
  private venue: Venue;

  constructor(
    room: HTMLElement,
    private setName: string | null,
  ) {
    this.venue = {
      slot: this.slot,
      onleft: () => {
        this.playing = undefined;
        this.player = this.seat(new Player(room));
        this.onvacant();
      },
    };
    this.player = this.seat(LiveSet.named(setName)?.moveTo(this.venue, room) ?? new Player(room));
  }

  /** Says whether it took the version on. One that is broken leaves the last good one playing. */
  show(piece: Piece, about: About, bundles: Record<string, string>, held: string | undefined) {
    const { player, playing } = this;
    const wasPlaying = player.wanted;
    this.silence.hidden = !isHeard(piece.job);
    this.microphone.offer(piece.job.ears?.hears === "microphone");
    if (player.isSound && (about.works === false || (about.held && piece.job.program.swaps))) {
      if (wasPlaying) this.play(true);
      return false;
    }
    this.playing = piece;
    if (playing?.shape === piece.shape && !about.held) player.retune(piece.job, held);
    else if (player.swap(piece.job)) this.play(true);
    else {
      this.play(false);
      const label = [about.title || "Your sketch", about.description].filter(Boolean).join(". ");
      player.load(piece.job, bundles, label, about.poster);
      // Sound never starts unasked, but an edit does not stop it.
      this.play(!about.held && (wasPlaying || player.startsByItself));
    }
    return true;
  }

  tune(values: Record<string, Value>) {
    this.player.tune(values);
  }

  feed(data: Record<string, Packet>) {
    Object.assign(this.data, data);
    this.player.feed(data);
  }

  play(wanted: boolean) {
    if (wanted && this.setName) LiveSet.start(this.setName, this.player, this.venue);
    this.player.play(wanted);
    setIcon(this.toggle, wanted ? "pause" : "play", wanted ? "Pause" : "Play");
  }

  dispose() {
    this.microphone.offer(false);
    if (!LiveSet.named(this.setName)?.outlive(this.venue)) this.player.dispose();
  }

  private seat(player: Player) {
    if (!player.element.isConnected) fill(this.slot, player.element);
    player.poster.onclick = () => this.play(true);
    player.onwidth = (width) => this.onwidth(width);
    player.onfault = (fault) => this.onfault(fault);
    player.onsilenced = () => this.play(false);
    player.feed(this.data);
    return player;
  }
}
