// Galaxy: thousands of stars on spiral arms, seen at a tilt.
// tags: galaxy, stars, space, spiral, cosmos, nebula, universe, vortex, whirlpool, orbit, milky way, black hole, stardust

const speed = 1.0; // 0.2..3
const count = 16000; // 2000..40000
const size = 1.0; // 0.6..1.5
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

let tilt, disc;

function setup() {
  createCanvas(windowWidth, windowHeight);
  tilt = random([-1, 1]) * random(0.3, 0.7);
  const reach = min(width, height) * 0.68;
  const [arms, wind] = [random([2, 2, 3]), random(5, 7.5)];
  const inks = ramp([ink, accent, strong, body, body, body, faint], 24);
  disc = createGraphics(2 * reach, 2 * reach);
  disc.translate(reach, reach);

  // Broad, faint dabs make the gas, and fine ones the stars.
  for (const [dabs, wide, opacity] of [[1500, 0.075, 9], [count, 0.004, 190], [90, 0.009, 255]]) {
    for (let i = 0; i < dabs; i++) {
      const out = (1 - i / dabs) ** 0.85;
      const stray = randomGaussian() * (i % 5 ? 0.17 + 0.04 / (out + 0.02) : 1.2);
      const angle = (TWO_PI * (i % arms)) / arms + out ** 0.7 * wind + stray;
      const [r, g, b] = inks[dabs < 99 ? 0 : floor(out * 23.9)].levels;
      const [pen, far] = [disc.drawingContext, (out * 0.88 + randomGaussian() * 0.015) * reach];
      pen.fillStyle = `rgba(${r}, ${g}, ${b}, ${(opacity / 255) * (1.3 - out)})`;
      pen.beginPath();
      pen.arc(cos(angle) * far, sin(angle) * far, wide * reach * random(0.4, 1), 0, TWO_PI);
      pen.fill();
    }
  }
}

function draw() {
  drawGround();
  push();
  translate(width / 2, height / 2);
  rotate(tilt);
  scale(size, size * 0.66);
  rotate(-frameCount * 0.003 * speed);
  image(disc, -disc.width / 2, -disc.height / 2);
  pop();
  drawFinish();
}

// +ramp

// +ground

// +finish
