// Text art and poems, set as large as fits. Python has laid them out in lines.
export {};

declare const MonoFont: { bytes: Uint8Array<ArrayBuffer> };

interface Settings {
  /** Each is a list of lines. Several make an animation. */
  pages: string[][];
  /** Whether each character keeps to its column. */
  grid: boolean;
  ground: string;
  ink: string;
  /** Line height, in ems. */
  leading: number;
}

const PAGES_PER_SECOND = 8;
const MARGIN = 0.08;
const LARGEST_EM = 1 / 14;
const font = new FontFace("Liminal Mono", MonoFont.bytes);
document.fonts.add(font);

globalThis.liminalDriver = async (stage) => {
  const { width, height } = stage.job;
  const { pages, grid, ground, ink, leading } = stage.job.program.settings as unknown as Settings;
  const density = stage.densityFor(stage.job);
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas, {
    width: Math.round(width * density),
    height: Math.round(height * density),
  });
  canvas.style.cssText = `width:${width}px;height:${height}px`;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gave no canvas to draw on");
  await font.loaded;

  // Set at 100 px and then scaled, so that the shape is the same at every size.
  const face = `100px ${grid ? '"Liminal Mono", monospace' : "Georgia, 'Liberation Serif', serif"}`;
  pen.font = face;
  const cell = pen.measureText("M").width;
  const widthOf = (line: string) => (grid ? [...line].length * cell : pen.measureText(line).width);
  const across = pages.flat().reduce((most, line) => Math.max(most, widthOf(line)), 1);
  const down = pages.reduce((most, page) => Math.max(most, page.length), 1) * leading * 100;
  const room = 1 - 2 * MARGIN;
  const largest = (Math.min(canvas.width, canvas.height) * LARGEST_EM) / 100;
  const scale = Math.min((canvas.width * room) / across, (canvas.height * room) / down, largest);

  let shown: string[] | undefined;
  return {
    ...(pages.length > 1 && { length: pages.length / PAGES_PER_SECOND }),
    tick({ seconds, due, glimpse }) {
      const page = pages[Math.floor(seconds * PAGES_PER_SECOND) % pages.length];
      if ((due > 0 && !glimpse) || !page || page === shown) return;
      shown = page;
      pen.reset();
      pen.fillStyle = ground;
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.translate((canvas.width - across * scale) / 2, (canvas.height - down * scale) / 2);
      pen.scale(scale, scale);
      Object.assign(pen, {
        font: face,
        fillStyle: ink,
        strokeStyle: ink,
        lineWidth: 1 / scale,
        textBaseline: "middle",
      });
      for (const [row, line] of page.entries()) {
        const y = (row + 0.5) * leading * 100;
        // A character that the font lacks has another width, and would push the rest along.
        const parts = !grid || /^[ -~]*$/.test(line) ? [line] : [...line];
        for (const [column, part] of parts.entries()) {
          pen.fillText(part, column * cell, y);
          // Solid blocks would show hairlines where they meet.
          if ("█▀▄▌▐".includes(part)) pen.strokeText(part, column * cell, y);
        }
      }
    },
  };
};
