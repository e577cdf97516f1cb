// Plays a piece in real time.
import type { Notice } from "../protocol";
import { realFrame, realNow, realTimeout } from "./real";
import type { Backstage, Show } from "./show";

/** After a stall, a piece carries on from about where it was. */
const MAX_CATCH_UP_MS = 250;
/** Out of view there are no animation frames, and music must not stop for that. */
const HEARTBEAT_MS = 30;
const READ_PATIENCE_MS = 300;

let turn: object | undefined;
let stepping: Promise<void> | undefined;

export async function playLive(
  playing: boolean,
  show: Show,
  { faults, sound }: Backstage,
  notify: (notice: Notice) => void,
) {
  if (playing === (turn !== undefined)) return;
  const mine = {};
  turn = playing ? mine : undefined;
  show.playing.play?.(playing);
  const aloud = () => Promise.all([sound.play(playing), show.ears?.play(playing) ?? true]);
  aloud().then((did) => did.every(Boolean) || askForClick(aloud));

  const period = 1000 / show.job.fps;
  let before = realNow();
  let owed = period;
  for (let count = 0; turn === mine && !faults.fatal; ) {
    await new Promise((resolve) => {
      realFrame(resolve);
      if (show.job.program.sounds) realTimeout(resolve, HEARTBEAT_MS);
    });
    const now = realNow();
    owed += Math.min(now - before, MAX_CATCH_UP_MS);
    before = now;
    const frames = Math.round(owed / period);
    if (frames < 1 || turn !== mine) continue;
    owed -= frames * period;
    await show.runFrame(show.frame < 0 ? 0 : show.frame + frames, 0);
    if (count++ % 30 === 0) notify({ extent: show.layout().extent });
  }
}

/** Waits for a change to be read. A piece that is paused draws one more frame, to show it. */
export async function takesHold(show: Show, hasBeenRead: () => boolean) {
  if (!turn && show.frame >= 0) {
    stepping ??= show.runFrame(show.frame + 1, 0).finally(() => {
      stepping = undefined;
    });
    await stepping;
  }
  // By its own frames as well as by the clock, as a slow piece is no reason to restart it.
  const [deadline, frame] = [realNow() + READ_PATIENCE_MS, show.frame];
  const waiting = () =>
    realNow() < deadline || (show.frame < frame + 2 && realNow() < deadline + 5000);
  while (turn && !hasBeenRead() && waiting())
    await new Promise((resolve) => realTimeout(resolve, 16));
  return hasBeenRead();
}

function askForClick(onclick: () => void) {
  const button = document.createElement("button");
  button.textContent = "Click for sound";
  button.style.cssText =
    "position:fixed;inset:0;width:100%;z-index:99999;border:0;background:#000a;color:#fff;font:16px system-ui;cursor:pointer";
  button.onclick = () => {
    button.remove();
    onclick();
  };
  document.documentElement.append(button);
}
