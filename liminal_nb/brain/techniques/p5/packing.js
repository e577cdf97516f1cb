// Packing: circles that grow until they touch, each with rings that sway inside it.
// tags: circle packing, bubbles, circles, cells, pebbles, foam, dots, stones, planets, balls, eyes, beads

const speed = 1.0; // 0.2..3
const count = 260; // 30..700
const size = 1.0; // 0.5..1.8
const ground = "#f6ebd2";
const haze = "#f3d9a4";
const faint = "#efbb54";
const body = "#e06f34";
const strong = "#1f6268";
const accent = "#bb3a35";
const ink = "#202a30";

const circles = [];

function setup() {
  createCanvas(windowWidth, windowHeight);
  noStroke();
  const reach = min(width, height) * 0.44;
  const isRound = random() < 0.5 && width < 1.3 * height;
  const margin = min(width, height) * 0.07;
  for (let tries = 0; tries < 9000 && circles.length < count; tries++) {
    const [x, y] = [random(width), random(height)];
    const edge = isRound ? reach - dist(x, y, width / 2, height / 2) : min(x, y, width - x, height - y) - margin;
    let r = min(edge, (reach * 0.4 * size) / sqrt(1 + circles.length * 0.25));
    for (const other of circles) r = Math.min(r, Math.hypot(x - other.x, y - other.y) - other.r - reach * 0.012);
    // The first few must be large, so that the eye has somewhere to rest.
    if (r < reach * max(0.014, (0.24 * size) / (1 + circles.length * 0.3))) continue;
    circles.push({ x, y, r, rings: 1 + floor((r / reach) * 13), phase: random(TWO_PI), inks: shuffle([body, body, strong, faint, random([accent, ink])]) });
  }
}

function draw() {
  drawGround();
  for (const { x, y, r, rings, phase, inks } of circles) {
    const angle = phase + frameCount * 0.012 * speed;
    for (let ring = 0; ring < rings; ring++) {
      const inset = (r * ring) / (rings + 0.3);
      fill(ring % 4 === 3 ? ground : inks[ring % inks.length]);
      circle(x + cos(angle) * inset * 0.6, y + sin(angle) * inset * 0.6, 2 * (r - inset));
    }
  }
  drawFinish();
}

// +ground

// +finish
