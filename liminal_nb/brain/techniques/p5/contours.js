// Contours: fine rings, each a little further from round than the last, as a pen would plot them.
// tags: contours, plotter, lines, topographic, rings, tree rings, map, pen, line art, wood grain, agate, ink, island

const speed = 1.0; // 0.2..3
const count = 52; // 12..110
const size = 1.0; // 0.6..1.3
const ground = "#f6ebd2";
const haze = "#f3d9a4";
const faint = "#efbb54";
const body = "#e06f34";
const strong = "#1f6268";
const accent = "#bb3a35";
const ink = "#202a30";

let inks, heart;

function setup() {
  createCanvas(windowWidth, windowHeight);
  noiseDetail(3, 0.42);
  inks = ramp([body, body, strong, ink], count).map(String);
  heart = p5.Vector.random2D().mult(0.3);
}

function draw() {
  drawGround();
  const pen = drawingContext;
  const reach = min(width, height) * 0.42 * size;
  const time = frameCount * 0.003 * speed;
  // Two outlines, between which every ring lies
  const edge = Array.from({ length: 90 }, (_, i) => {
    const [x, y] = [cos((i / 90) * TWO_PI), sin((i / 90) * TWO_PI)];
    return [x, y, noise(5 + x * 0.9, 5 + y * 0.9, time) - 0.42, noise(15 + x * 1.5, 5 + y * 1.5, time) - 0.42];
  });
  pen.save();
  for (let ring = 0; ring < count; ring++) {
    const out = (ring + 1) / count;
    const [cx, cy] = [width / 2 + heart.x * reach * (1 - out), height / 2 + heart.y * reach * (1 - out)];
    const marked = ring % 9 === 8;
    Object.assign(pen, { strokeStyle: marked ? accent : inks[ring], lineWidth: (reach / 215) * (marked ? 2.2 : 1), lineJoin: "round" });
    pen.beginPath();
    for (const [x, y, outer, inner] of edge) {
      const r = reach * out * (0.95 + 0.55 * outer * out + 0.75 * inner * Math.sin(out * PI));
      pen.lineTo(cx + x * r, cy + y * r);
    }
    pen.closePath();
    pen.stroke();
  }
  pen.restore();
  drawFinish();
}

// +ramp

// +ground

// +finish
