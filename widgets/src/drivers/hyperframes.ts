// HyperFrames: timed HTML clips on a paused GSAP timeline.
export {};

declare const startHyperFrames: () => void;
declare const __player: { renderSeek(seconds: number): void; getDuration(): number };

globalThis.liminalDriver = async (stage) => {
  Object.assign(window, { __timelines: {} });
  await stage.runPage();
  startHyperFrames();
  await stage.until(() => Reflect.get(window, "__renderReady"), "The composition's set-up");
  const length = __player.getDuration();
  if (!(length > 0)) {
    const remedy = "Register a paused timeline in window.__timelines, or give it a data-duration";
    stage.fail("runtime", `The composition has no length. ${remedy}`);
    return { fills: true };
  }
  return {
    fills: true,
    length,
    tick({ seconds, due, glimpse }) {
      if (due === 0 || glimpse) __player.renderSeek(seconds % length);
    },
  };
};
