// Bloom: seeds set at the golden angle, with a slow pulse running through them.
// tags: flower, sunflower, bloom, mandala, radial, petals, seeds, phyllotaxis, spiral, fibonacci
// tags: sun, breathing, pulsing, golden angle, dahlia, heartbeat

const speed = 1.0; // 0.2..3
const count = 480; // 100..1200
const size = 1.0; // 0.4..1.6
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

let arms, inks;

function setup() {
  createCanvas(windowWidth, windowHeight);
  noStroke();
  arms = random([2, 3, 5]);
  inks = ramp([accent, strong, body, body, faint], count);
}

function draw() {
  drawGround();
  const radius = min(width, height) * 0.43;
  const spacing = radius / sqrt(count);
  const time = frameCount * 0.02 * speed;
  for (let i = 1; i < count; i++) {
    const angle = i * PI * (3 - sqrt(5)) + time * 0.04;
    const out = sqrt(i / count);
    const pulse = 0.5 + 0.5 * sin(out * 9 + angle * arms - time);
    fill(inks[i]);
    circle(width / 2 + cos(angle) * out * radius, height / 2 + sin(angle) * out * radius, spacing * size * (0.5 + pulse));
  }
  drawFinish();
}

// +ramp

// +ground

// +finish
