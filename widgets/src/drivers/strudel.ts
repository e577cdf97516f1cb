// Strudel, scheduled from the stage's frames so that live and offline play the same notes.
import type { Program } from "../protocol";
import { scope } from "../sound/scope";
import type { Stage } from "../stage/driver";
import { Scheduler, type Tune } from "./strudel/scheduler";
import type { Pattern, Repl } from "./strudel/types";
import { Visuals } from "./strudel/visuals";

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

/** What the REPL has and the library does not. Its pictures of a pattern draw nothing. */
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
  let code = "";
  const onEvalError = (error: Error) => report(stage, code, error);
  const repl: Repl = await strudel.initStrudel({ audioContext: stage.audio(), onEvalError });
  await strudel.initAudio();
  addReplHelpers(stage);
  await addUsersSounds(stage);
  const scheduler = new Scheduler(stage, (tune, error) => report(stage, tune.code, error));
  const visuals = stage.job.program.shows ? new Visuals(stage, scheduler) : undefined;

  async function cue({ settings }: Program) {
    code = settings.code as string;
    const held = visuals?.hold();
    const pattern = await repl.evaluate(code, false);
    const tune: Tune | undefined = pattern && {
      code,
      pattern,
      cps: repl.scheduler.cps,
      show: held,
    };
    if (tune) scheduler.cue(tune);
    visuals?.release();
  }
  await stage.wait(cue(stage.job.program), "The pattern's set-up");

  const draw = visuals ? undefined : scope(stage);
  return {
    fills: !visuals,
    swap: cue,
    score: () => ({ tempo: scheduler.tempo, notes: scheduler.played }),
    async tick(frame) {
      await scheduler.advance();
      draw?.(frame.index);
      visuals?.draw(frame);
    },
  };
};
