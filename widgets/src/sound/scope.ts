// The picture of a piece that has only sound: its waveform, scrolling by.
import type { Stage } from "../stage/driver";

const BAR = 4;
const FRAMES_PER_BAR = 3;

/** Gives the function that draws the next frame. Python's still of a piece looks the same. */
export function scope(stage: Stage): (index: number) => void {
  if (stage.job.capture) return () => {};
  const { width, height, density } = stage.job;
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas, { width: width * density, height: height * density });
  canvas.style.cssText = `position:fixed;inset:0;z-index:-1;width:${width}px;height:${height}px`;
  const pen = canvas.getContext("2d");
  const meter = stage.meter();
  const samples = new Float32Array(meter.fftSize);
  const peaks: number[] = Array(Math.ceil(width / BAR)).fill(0);
  let bar = 0;

  return (index) => {
    if (!pen) return;
    for (; bar < Math.floor(index / FRAMES_PER_BAR); bar++) {
      peaks.shift();
      peaks.push(0);
    }
    meter.getFloatTimeDomainData(samples);
    peaks.push(
      samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), peaks.pop() ?? 0),
    );
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.fillStyle = "#14161f";
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = "#7cc4f2";
    const loudest = Math.max(0.1, ...peaks);
    for (const [i, peak] of peaks.entries()) {
      const reach = Math.max(1, (peak / loudest) * height * 0.4);
      pen.fillRect(i * BAR, height / 2 - reach, BAR - 1.5, 2 * reach);
    }
  };
}
