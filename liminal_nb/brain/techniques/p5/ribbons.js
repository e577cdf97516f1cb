// Ribbons: bands that follow a flow field and never touch, with light running along them.
// tags: flow field, ribbons, flow, curves, strands, streams, river, threads, hair, silk, swirls
// tags: abstract, brush strokes, currents, noodles, worms

const speed = 1.0; // 0.2..3
const density = 1.0; // 0.3..2.5
const size = 1.0; // 0.5..2
const ground = "#f6ebd2";
const haze = "#f3d9a4";
const faint = "#efbb54";
const body = "#e06f34";
const strong = "#1f6268";
const accent = "#bb3a35";
const ink = "#202a30";

const ribbons = [];

function setup() {
  createCanvas(windowWidth, windowHeight);
  const unit = min(width, height) / 512;
  const cell = 2 * unit;
  const columns = ceil(width / cell);
  const taken = new Uint8Array(columns * ceil(height / cell));
  const margin = 34 * unit;
  const turn = random(TWO_PI);
  noiseDetail(1);

  // The cells across a ribbon of this girth
  const across = (x, y, angle, girth) =>
    Array.from({ length: ceil(girth / cell) + 3 }, (_, i) => {
      const side = (i - 1) * cell - girth / 2;
      return floor((y + cos(angle) * side) / cell) * columns + floor((x - sin(angle) * side) / cell);
    });

  // The broad ones go first, and finer ones fill the gaps.
  for (let tries = 0; tries < 6000 * density; tries++) {
    const girth = (tries < 60 ? 20 : tries < 700 ? 9 : 3.5) * size * unit;
    const [points, cells] = [[], []];
    let [x, y] = [random(width), random(height)];
    for (let step = random(50, 200); step > 0; step--) {
      const angle = turn + noise(x / (320 * unit), y / (320 * unit)) * 12;
      const here = across(x, y, angle, girth);
      if (min(x, y, width - x, height - y) < margin || here.some((i) => taken[i])) break;
      points.push([x, y]);
      cells.push(...here);
      [x, y] = [x + cos(angle) * cell * 0.9, y + sin(angle) * cell * 0.9];
    }
    if (points.length < (tries < 2500 ? 50 : 14)) continue;
    for (const i of cells) taken[i] = 1;
    const path = new Path2D(`M${points.filter((_, i) => i % 4 === 1).join("L")}`);
    const paint = random([body, body, body, strong, strong, faint, faint, accent, ink]);
    ribbons.push({ path, girth, paint, reach: points.length * cell, phase: random(900) });
  }
}

function draw() {
  drawGround();
  const pen = drawingContext;
  pen.save();
  pen.lineCap = "butt";
  for (const { path, girth, paint, reach, phase } of ribbons) {
    // A short gap travels down each one.
    pen.setLineDash([reach, girth * 0.25, girth * 0.5, girth * 0.25]);
    Object.assign(pen, { strokeStyle: paint, lineWidth: girth, lineDashOffset: phase - frameCount * 0.3 * speed });
    pen.stroke(path);
  }
  pen.restore();
  drawFinish();
}

// +ground

// +finish
