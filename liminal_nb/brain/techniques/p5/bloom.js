// Bloom: seeds set at the golden angle, with a slow pulse running through them.
// tags: flower, sunflower, bloom, spiral, mandala, radial, circles, dots, petals, seeds
// tags: hypnotic, sun, rings, orbit, breathing, phyllotaxis, vortex

const speed = 1.0; // 0.2..3
const count = 480; // 100..1200
const size = 1.0; // 0.4..1.6
const ground = "#160d22";
const shade = "#4b2a75";
const body = "#d4548c";
const glow = "#f8b98f";
const accent = "#ffe2a1";

const inks = [];
let arms;

function setup() {
  createCanvas(windowWidth, windowHeight);
  noStroke();
  arms = random([2, 3, 5]);
  const stops = [accent, glow, body, shade].map((ink) => color(ink));
  for (let i = 0; i < count; i++) {
    const step = pow(i / count, 0.8) * 3;
    inks.push(lerpColor(stops[floor(step)], stops[floor(step) + 1], step % 1));
  }
}

function draw() {
  const radius = min(width, height) * 0.43;
  const spacing = radius / sqrt(count);
  const time = frameCount * 0.02 * speed;
  background(ground);
  translate(width / 2, height / 2);
  rotate(time * 0.04);
  for (let i = 1; i < count; i++) {
    const angle = i * PI * (3 - sqrt(5));
    const out = sqrt(i / count);
    const pulse = 0.5 + 0.5 * sin(out * 9 + angle * arms - time);
    fill(inks[i]);
    circle(cos(angle) * out * radius, sin(angle) * out * radius, spacing * size * (0.45 + pulse));
  }
}
