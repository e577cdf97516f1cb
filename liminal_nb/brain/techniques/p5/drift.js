// Drift: particles carried on a slow current, leaving trails of light.
// tags: particles, dust, fireflies, embers, sparks, wind, current, stream, snow, plankton, drift
// tags: smoke, trails, fire, flames, magic, energy

const speed = 1.0; // 0.2..3
const count = 520; // 50..1200
const scale = 1.0; // 0.4..2.5
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

const particles = [];
let unit, heading, trails;

function setup() {
  createCanvas(windowWidth, windowHeight);
  trails = createGraphics(width, height);
  unit = min(width, height) / 512;
  heading = random(-1, 0.2);
  noiseDetail(2, 0.4);
  const inks = ramp([faint, body, body, strong], count).map(String);
  for (let i = 0; i < count; i++) {
    // Most particles are far away: thin, dim and slow. A few are near.
    particles.push(respawn({ near: pow(i / count, 2), ink: i % 23 === 22 ? accent : inks[i] }));
  }
}

function respawn(p) {
  const life = random(140, 320);
  return Object.assign(p, { x: random(-0.1, 1) * width, y: random(1.1) * height, age: 0, life });
}

function draw() {
  const pen = trails.drawingContext;
  const zoom = 0.0028 / (scale * unit);
  if (frameCount % 3 === 0) {
    trails.erase(12, 0);
    trails.rect(0, 0, width, height);
    trails.noErase();
  }
  for (const p of particles) {
    const flow = noise(p.x * zoom + 9, p.y * zoom + 9, frameCount * 0.0012 * speed);
    const angle = heading + (flow - 0.35) * TWO_PI * 1.2;
    const pace = (0.9 + p.near * 0.9) * speed * unit;
    // Each one swells and fades, so that none appears or vanishes at once.
    const swell = sin((PI * ++p.age) / p.life);
    Object.assign(pen, { strokeStyle: p.ink, lineWidth: (1.3 + pow(p.near, 6) * 3.4) * swell * unit + 0.05 });
    pen.beginPath();
    pen.moveTo(p.x, p.y);
    pen.lineTo((p.x += cos(angle) * pace), (p.y += sin(angle) * pace));
    pen.stroke();
    if (p.age >= p.life - 1) respawn(p);
  }
  drawGround();
  image(trails, 0, 0);
  drawFinish();
}

// +ramp

// +ground

// +finish
