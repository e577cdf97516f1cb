// Bells: soft notes that wander over a slow pad.
// tags: ambient, bells, chimes, arpeggio, melody, music, calm, lullaby, drone, pad, rain

const tempo = 76; // 40..160
const density = 0.7; // 0.2..1

const chords = [
  ["D3", "A3", "C4", "F4"],
  ["Bb2", "F3", "A3", "D4"],
  ["F3", "A3", "C4", "G4"],
  ["C3", "G3", "D4", "E4"],
];
const echo = new Tone.FeedbackDelay({ delayTime: 0.4, feedback: 0.4, wet: 0.3 }).toDestination();
const bell = new Tone.PolySynth(Tone.Synth, {
  oscillator: { type: "sine" },
  envelope: { attack: 0.004, decay: 0.9, sustain: 0, release: 0.6 },
  volume: -13,
}).connect(echo);
const pad = new Tone.PolySynth(Tone.Synth, {
  oscillator: { type: "triangle" },
  envelope: { attack: 1.2, decay: 0.5, sustain: 0.7, release: 1.5 },
  volume: -24,
}).toDestination();

let step = 0;
new Tone.Loop((time) => {
  const chord = chords[Math.floor(step / 8) % chords.length];
  if (step++ % 8 === 0) pad.triggerAttackRelease(chord, "1n", time);
  if (Math.random() > density) return;
  const note = Tone.Frequency(chord[Math.floor(Math.random() * 4)]).transpose(12);
  bell.triggerAttackRelease(note, "4n", time, 0.4 + Math.random() * 0.6);
}, "8n").start(0);

Tone.getTransport().bpm.value = tempo;
Tone.getTransport().start();
