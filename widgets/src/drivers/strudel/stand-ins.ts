// Synthesised stand-ins for the sample packs that the REPL fetches. Each is made on first use.
import { DRUMS, INSTRUMENTS, wav } from "./synthesis";
import type { Controls } from "./types";

const DRUM_NAMES: Record<string, string> = {
  kick: "bd",
  sn: "sd",
  snare: "sd",
  hat: "hh",
  clap: "cp",
  rs: "rim",
};

/** The first that matches a General MIDI name plays it. */
const FAMILIES: [RegExp, string][] = [
  [/epiano|rhodes|bell|celesta|glock|box|vibra|marimba|xylo|kalimba|steel_drum/, "bell"],
  [/piano|steinway|kawai/, "piano"],
  [/bass(?!oon)/, "bass"],
  [/guitar|harp(?!o)|pizz|clav|banjo|sitar|koto|shamisen|dulcimer/, "pluck"],
  [/flute|piccolo|recorder|whistle|ocarina|shakuhachi|clarinet|organ/, "flute"],
  [/./, "strings"],
];

/** The kit's name for a sound, or else its own. */
export function drumName(sound: string) {
  const last = sound.toLowerCase().split("_").at(-1) ?? "";
  return DRUM_NAMES[last] ?? last;
}

/** The same controls, playing a stand-in if their sound is one that the REPL would have fetched. */
export async function standIn(value: Controls): Promise<Controls> {
  if (typeof value.s !== "string") return value;
  const asked = (value.bank ? `${value.bank}_${value.s}` : value.s).toLowerCase();
  if (strudel.getSound(asked)) return value;

  const last = drumName(asked);
  const drum = asked.startsWith("gm_") ? undefined : DRUMS[last];
  let name = `stand-in-${last}`;
  if (drum) {
    if (!strudel.getSound(name)) await strudel.samples({ [name]: [wav(drum)] }, "");
  } else if (/^(gm_.*|piano|steinway|kawai|rhodes)$/.test(asked)) {
    const family = FAMILIES.find(([words]) => words.test(asked))?.[1] ?? "";
    const octave = Math.min(Math.max(Math.round(strudel.valueToMidi(value, 48) / 12) - 1, 1), 7);
    const voice = INSTRUMENTS[family]?.(440 * 2 ** (octave - 4.75));
    name = `stand-in-${family}-${octave}`;
    if (voice && !strudel.getSound(name)) {
      await strudel.samples({ [name]: { [`C${octave}`]: [wav(voice)] } }, "");
    }
    // A soundfont's note ends with its event, where a sample would ring on.
    const held = asked.startsWith("gm_") && { clip: 1, release: 0.08 };
    const pitch = value.note === undefined && value.freq === undefined && { note: 48 };
    return { ...held, ...pitch, ...value, s: name, bank: undefined };
  } else return value;
  return { ...value, s: name, bank: undefined };
}
