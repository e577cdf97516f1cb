// Notes down what Tone's instruments play.
import type { Played } from "../../protocol";
import { wrap } from "../../stage/wrap";

interface Instrument {
  name: string;
  toSeconds(time: unknown): number;
}

declare const Tone: Record<string, { prototype: Instrument }> & {
  Frequency(note: unknown): { toMidi(): number };
};

export function watchNotes(end: number): Played[] {
  const played: Played[] = [];
  const owners = new WeakMap<Instrument, Instrument>();
  const parts = new Map<Instrument, string>();
  const held = new Map<Instrument, Played[]>();
  const midiOf = (notes: unknown) => [notes].flat().map((note) => Tone.Frequency(note).toMidi());

  function release(instrument: Instrument, time: unknown, only?: number[]) {
    const seconds = instrument.toSeconds(time);
    const ends = (note: Played) => note.start < seconds && (only?.includes(note.midi) ?? true);
    const notes = held.get(instrument) ?? [];
    for (const note of notes.filter(ends)) note.length = seconds - note.start;
    held.set(
      instrument,
      notes.filter((note) => !ends(note)),
    );
  }

  function attack(
    instrument: Instrument,
    midi: number,
    time: unknown,
    velocity = 1,
    drum: string | null = null,
  ) {
    const owner = owners.get(instrument) ?? instrument;
    if (!parts.has(owner)) parts.set(owner, `${owner.name} ${parts.size + 1}`);
    const start = instrument.toSeconds(time);
    const note = { midi, start, length: end - start, velocity, part: parts.get(owner) ?? "", drum };
    if (!Number.isFinite(midi + start + velocity)) return;
    played.push(note);
    held.set(instrument, [...(held.get(instrument) ?? []), note]);
  }

  const after = (
    owner: Instrument | undefined,
    name: string,
    note: (self: Instrument, ...args: never[]) => void,
  ) =>
    wrap(owner, name, (original, args, self) => {
      const result = original(...args);
      note(self, ...(args as never[]));
      return result;
    });

  // A PolySynth plays through voices of its own, which are one part.
  wrap(Tone.PolySynth?.prototype, "_getNextAvailableVoice", (original, _, self) => {
    const voice = original();
    if (voice) owners.set(voice, self);
    return voice;
  });
  for (const kind of [Object.getPrototypeOf(Tone.Synth?.prototype), Tone.PluckSynth?.prototype]) {
    after(kind, "triggerAttack", (self, note, time, velocity) => {
      release(self, time);
      const midi = midiOf(note)[0] ?? 0;
      const kick = self.name === "MembraneSynth" && midi < 41 ? "bd" : null;
      attack(self, midi, time, velocity, self.name === "MetalSynth" ? "hh" : kick);
    });
    after(kind, "triggerRelease", release);
  }
  after(Tone.NoiseSynth?.prototype, "triggerAttack", (self, time, velocity) => {
    release(self, time);
    attack(self, 0, time, velocity, "sd");
  });
  after(Tone.NoiseSynth?.prototype, "triggerRelease", release);
  after(Tone.Sampler?.prototype, "triggerAttack", (self, notes, time, velocity) => {
    for (const midi of midiOf(notes)) attack(self, midi, time, velocity);
  });
  after(Tone.Sampler?.prototype, "triggerRelease", (self, notes, time) =>
    release(self, time, midiOf(notes)),
  );
  return played;
}
