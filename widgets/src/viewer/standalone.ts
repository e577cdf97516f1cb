// Plays the piece in an exported HTML file.
import type { Job } from "../protocol";
import { fill, findingRow, h } from "./dom";
import { Microphone } from "./microphone";
import { Player } from "./player";
import styles from "./viewer.css";

interface Exported {
  job: Job;
  bundles: Record<string, string>;
  poster: string | null;
}

const { job, bundles, poster }: Exported = JSON.parse(
  document.getElementById("piece")?.textContent ?? "",
);
const room = document.querySelector("main") ?? document.body;
const player = new Player(room);
fill(room, h("style", {}, styles), player.element);
if (job.ears?.hears === "microphone") {
  room.append(new Microphone((features) => player.hear(features)).element);
}
player.onfault = (fault) => {
  if (fault.kind !== "blocked") room.append(findingRow({ ...fault, severity: "error" }));
};
player.poster.onclick = () => player.play(true);
player.load(job, { ...Reflect.get(window, "liminalBundles"), ...bundles }, document.title, poster);
player.play(poster === null && player.startsByItself);
