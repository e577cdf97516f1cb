import { makeSynth, mountSynth } from "./hydra/synth";

// Made while the frame waits for its piece.
const hydra = makeSynth();

globalThis.liminalDriver = async (stage) => {
  const draw = mountSynth(hydra, stage);
  await stage.runPage();
  let before = 0;
  return {
    tick(frame) {
      draw(frame, ((frame.index - before) * 1000) / stage.job.fps);
      before = frame.index;
    },
  };
};
