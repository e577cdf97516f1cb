// Layers of pieces. Each has a sandbox of its own, as their libraries cannot share a page.
import type { Features, Job, Step } from "../protocol";
import { loaded, rigFor, Sandbox } from "../sandbox";
import type { Stage } from "../stage/driver";

interface Layer {
  job: Job;
  opacity: number;
  blend: string;
  volume: number;
}

type OnHeard = (features: Partial<Features>) => void;

async function open(stage: Stage, layer: Layer, number: number, onheard: OnHeard) {
  const { capture, carried = {}, density, epoch, files, fps, width, height } = stage.job;
  const rig = rigFor(layer.job, stage.record);
  const sandbox = await new Promise<Sandbox>((resolve) => {
    const made = new Sandbox(rig, carried, () => resolve(made));
    const { opacity, blend: mixBlendMode } = layer;
    // Out of sight but not out of the page, where it would not run.
    const shown = layer.job.program.shows ? { opacity, mixBlendMode } : { opacity: 0, zIndex: -2 };
    Object.assign(made.frame.style, { position: "fixed", ...shown });
    made.fit(layer.job);
    document.body.append(made.frame);
  });
  sandbox.onnotice = (notice) => {
    if ("heard" in notice) return onheard(notice.heard);
    if ("fault" in notice) {
      const { kind, message, line } = notice.fault;
      const where = `Layer ${number}${line ? `, line ${line}` : ""}: `;
      return stage.fail(kind, kind === "blocked" ? message : where + message);
    }
    if (!("extent" in notice)) return;
    // A layer covers the canvas, centred.
    const { extent } = notice;
    const scale = Math.max(width / extent.width, height / extent.height);
    sandbox.fit(extent, scale);
    sandbox.frame.style.left = `${(width - extent.width * scale) / 2}px`;
    sandbox.frame.style.top = `${(height - extent.height * scale) / 2}px`;
  };
  const size = capture && (capture.size ?? Math.max(width, height));
  const own = {
    epoch,
    files,
    data: stage.job.data,
    fps,
    volume: layer.volume,
    ...(capture && { capture: { ...capture, size: size ?? null } }),
  };
  const sharpness = layer.job.program.pixel_bound ? 1 : density;
  const length = await sandbox.call("start", {
    ...loaded(layer.job, carried),
    ...own,
    density: sharpness,
  });
  return { sandbox, length };
}

globalThis.liminalDriver = async (stage) => {
  const { capture, program } = stage.job;
  const layers = program.settings.layers as Layer[];
  // Layers that listen hear the composition's own audio or, if it has none, its first music.
  const listeners = layers.flatMap(({ job }, i) => (job.ears?.hears === "host" ? [i] : []));
  const hasAudio =
    stage.job.ears !== null && !["itself", "host"].includes(stage.job.ears.hears as string);
  const music =
    hasAudio || !listeners.length ? undefined : layers.find(({ job }) => job.program.sounds);
  if (music) music.job.ears ??= { rules: [], hears: "itself" };
  let sandboxes: Sandbox[] = [];
  const tell: OnHeard = (features) => {
    for (const i of listeners) sandboxes[i]?.call("hear", features);
  };
  const opened = await Promise.all(
    layers.map((layer, i) => open(stage, layer, i + 1, layer === music ? tell : () => {})),
  );
  sandboxes = opened.map(({ sandbox }) => sandbox);
  const seen = sandboxes.filter((_, i) => layers[i]?.job.program.shows);
  const musicFirst = new Set([...sandboxes.filter((_, i) => layers[i] === music), ...sandboxes]);
  const length = Math.max(...opened.map((each) => each.length ?? 0));
  // With nothing to see, the first sound's own picture stands for them all.
  if (!program.shows && sandboxes[0]) sandboxes[0].frame.style.opacity = "1";

  return {
    fills: true,
    ...(length > 0 && !program.sounds && { length }),
    play(playing) {
      for (const sandbox of sandboxes) sandbox.call("play", playing);
    },
    async feed(data) {
      return (await Promise.all(sandboxes.map((each) => each.call("feed", data)))).every(Boolean);
    },
    painted: () => Promise.all(seen.map((sandbox) => sandbox.call("painted"))),
    async tick({ index, due, gestures, glimpse }) {
      if (!music && stage.ears) tell(stage.ears.heard);
      if (!capture) return;
      const picture: Step["picture"] = due === 0 ? "drawn" : "none";
      for (const sandbox of musicFirst) {
        const shot = await sandbox.call("advance", {
          frame: index,
          gestures,
          picture,
          due,
          ...(glimpse && { glimpse: [index, index] }),
        });
        if (shot.picture === "spoiled") stage.spoil();
      }
    },
    async glimpses() {
      const reports = await Promise.all(sandboxes.map((sandbox) => sandbox.call("report")));
      return reports.flatMap(({ inspection }) => inspection?.glimpses ?? []);
    },
    async sound(from, to) {
      const mix = new Float32Array(2 * (to - from));
      for (const sandbox of sandboxes) {
        const samples = await sandbox.call("sound", from, to);
        for (let i = 0; i < mix.length; i++) mix[i] = (mix[i] ?? 0) + (samples[i] ?? 0);
      }
      return mix;
    },
  };
};
