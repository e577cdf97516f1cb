// Meadow: grasses and seed heads that bend as gusts pass.
// tags: meadow, grass, field, plants, garden, wildflowers, reeds, wheat, seaweed, kelp, stems, botanical, prairie, flowers

const speed = 1.0; // 0.2..3
const count = 190; // 30..500
const size = 1.0; // 0.5..1.4
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

const stems = [];
let moon;

function setup() {
  createCanvas(windowWidth, windowHeight);
  moon = [width * random(0.25, 0.75), height * random(0.26, 0.36)];
  const inks = ramp([faint, faint, body, strong], count).map(String);
  for (let i = 0; i < count; i++) {
    const x = random(-0.05, 1.05);
    const flowers = random() < 0.17;
    const tall = (0.62 - (0.36 * i) / count) * (0.5 + noise(x * 3) * 0.6 + random(0.25) + 0.2 * flowers) * size;
    stems.push({ x, tall, flowers, lean: randomGaussian() * 0.16, near: i / count, ink: inks[i] });
  }
}

function draw() {
  drawGround();
  const pen = drawingContext;
  const unit = min(width, height) / 512;
  noStroke();
  fill(accent);
  circle(...moon, 120 * unit);
  pen.save();
  for (const { x, tall, flowers, lean, near, ink: paint } of stems) {
    const gust = noise(x * 1.6 - frameCount * 0.007 * speed + 999, near * 0.4) - 0.42;
    const [root, high] = [x * width, tall * height];
    const [tipX, tipY] = [root + (lean + gust * 0.6) * high, height - high];
    const girth = (flowers ? 1.5 : 1.8 + 2.6 * near) * unit;
    pen.fillStyle = paint;
    pen.beginPath();
    pen.moveTo(root - girth, height);
    pen.quadraticCurveTo(root - girth, height - high * 0.65, tipX, tipY);
    pen.quadraticCurveTo(root + girth, height - high * 0.65, root + girth, height);
    pen.fill();
    pen.fillStyle = near > 0.35 ? ink : body;
    for (let seed = 0; flowers && seed < 13; seed++) {
      const out = sqrt(seed) * (2.2 + 1.6 * near) * unit;
      pen.beginPath();
      pen.arc(tipX + cos(seed * 2.4) * out, tipY + sin(seed * 2.4) * out, (1.2 + near) * unit, 0, TWO_PI);
      pen.fill();
    }
  }
  pen.restore();
  drawFinish();
}

// +ramp

// +ground

// +finish
