// Strudel, scheduled from the stage's frames so that live and offline play the same notes.
import { scope } from "../sound/scope";
import type { Stage } from "../stage/driver";
import { standIn } from "./strudel/stand-ins";
import type { Hap, Pattern, Repl } from "./strudel/types";

const LOOKAHEAD_SECONDS = 0.25;
const VISUALS = [
  "pianoroll",
  "punchcard",
  "scope",
  "tscope",
  "fscope",
  "spiral",
  "spectrum",
  "pitchwheel",
];
const AUDIO_FILE = /\.(wav|mp3|ogg|flac|m4a)$/i;

/** What the REPL has and the library does not. The piece's picture is always its waveform. */
function addReplHelpers(stage: Stage) {
  const methods = strudel.Pattern.prototype;
  for (const name of [...VISUALS, ...VISUALS.map((each) => `_${each}`)]) {
    methods[name] = function (this: Pattern) {
      return this;
    };
  }
  methods.piano = function (this: Pattern) {
    return this.fmap((value) => ({ clip: 1, release: 0.1, ...value, s: "piano" }));
  };
  Object.assign(window, {
    slider: (value: number) => value,
    sliderWithID: (_id: string, value: number) => value,
    // A pack that cannot be fetched is reported, and the stand-ins may well cover it.
    samples: (...args: unknown[]) =>
      strudel.samples(...args).catch((error) => stage.job.network && stage.thrown(error)),
  });
}

/** `kick.wav` is the sound `kick`, and the files in `kick/` are `kick:0`, `kick:1` and so on. */
function addUsersSounds(stage: Stage) {
  const sounds: Record<string, string[]> = {};
  for (const path of Object.keys(stage.job.files).filter((each) => AUDIO_FILE.test(each))) {
    for (const name of path.replace(AUDIO_FILE, "").split("/").slice(-2)) {
      sounds[name] = [...(sounds[name] ?? []), path];
    }
  }
  return strudel.samples(sounds, "");
}

/** The library rewrites the code before it runs it, so the line has to be found by its words. */
function report(stage: Stage, code: string, error: Error & { loc?: { line: number } }) {
  const stated = error.loc?.line ?? Number(error.message?.match(/at line (\d+)/)?.[1]);
  if (stated) return stage.fail("syntax", error.message, stated);
  const name = error.message?.match(/([\w$]+) (?:is not a function|is not defined|not found)/)?.[1];
  const line = name ? code.split("\n").findIndex((text) => text.includes(name)) + 1 : 0;
  if (line) stage.fail("runtime", String(error), line);
  else stage.thrown(error);
}

globalThis.liminalDriver = async (stage) => {
  const code = stage.job.program.settings.code as string;
  const audio = stage.audio();
  const onEvalError = (error: Error) => report(stage, code, error);
  const repl: Repl = await strudel.initStrudel({ audioContext: audio, onEvalError });
  await strudel.initAudio();
  addReplHelpers(stage);
  await addUsersSounds(stage);
  let pattern: Pattern | undefined;
  const evaluated = repl.evaluate(code, false).then((result) => {
    pattern = result;
  });
  await stage.wait(evaluated, "The pattern's set-up");

  async function play(hap: Hap, time: number, cps: number) {
    hap.ensureObjectValue();
    const value = await standIn(hap.value);
    await strudel.superdough(value, time, Number(hap.duration) / cps, cps, Number(hap.whole.begin));
  }

  const draw = scope(stage);
  let cycle = 0;
  let until: number | undefined;
  return {
    fills: true,
    async tick({ index }) {
      draw(index);
      // Live, the first notes need a moment to be made.
      until ??= audio.currentTime + (stage.job.capture ? 0 : LOOKAHEAD_SECONDS);
      if (!pattern || until > audio.currentTime + LOOKAHEAD_SECONDS) return;
      const { cps } = repl.scheduler;
      const [from, start] = [cycle, until];
      cycle += LOOKAHEAD_SECONDS * cps;
      until += LOOKAHEAD_SECONDS;
      try {
        // Not `queryArc`, which swallows errors.
        const haps = pattern.query(
          new strudel.State(new strudel.TimeSpan(from, cycle), { _cps: cps }),
        );
        const notes = haps.filter((hap) => hap.hasOnset());
        for (const hap of notes.sort((a, b) => Number(a.whole.begin) - Number(b.whole.begin))) {
          await play(hap, Math.max(start, start + (Number(hap.whole.begin) - from) / cps), cps);
        }
      } catch (error) {
        report(stage, code, error as Error);
      }
    },
  };
};
