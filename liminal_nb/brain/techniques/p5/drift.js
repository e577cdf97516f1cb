// Drift: particles carried on a slow current, leaving trails of light.
// tags: particles, flow, field, current, wind, dust, fireflies, embers, sparks, swarm, stream
// tags: river, rain, snow, stars, plankton, drift, smoke, trails, aurora, galaxy

const speed = 1.0; // 0.2..3
const count = 700; // 50..1500
const scale = 1.0; // 0.4..2.5
const night = "#06142b";
const shade = "#17427a";
const body = "#2f8be0";
const glow = "#93d1fb";
const accent = "#e6f7ff";

const particles = [];
let unit, veil, heading;

function setup() {
  createCanvas(windowWidth, windowHeight);
  unit = min(width, height) / 512;
  heading = random(-0.6, 0.2);
  noiseDetail(2, 0.4);
  background(night);
  veil = color(night);
  veil.setAlpha(6);

  const inks = [shade, body, glow, accent].map((ink) => color(ink));
  for (let i = 0; i < count; i++) {
    // Most particles are far away: thin, dim and slow. A few are near.
    const near = pow(i / count, 2);
    const step = near * 2.999;
    const ink = lerpColor(inks[floor(step)], inks[floor(step) + 1], step % 1);
    particles.push(respawn({ near, ink }));
  }
}

function respawn(p) {
  const life = random(140, 320);
  return Object.assign(p, { x: random(-0.1, 1) * width, y: random(height), age: 0, life });
}

function draw() {
  background(veil);
  const zoom = 0.0028 / (scale * unit);
  const time = frameCount * 0.0012 * speed;
  for (const p of particles) {
    const angle = heading + (noise(p.x * zoom, p.y * zoom, time) - 0.35) * TWO_PI * 1.2;
    const pace = (0.8 + p.near * 0.9) * speed * unit;
    const x = p.x + cos(angle) * pace;
    const y = p.y + sin(angle) * pace;
    // Each one swells and fades, so that none appears or vanishes at once.
    const swell = sin((PI * ++p.age) / p.life);
    stroke(p.ink);
    strokeWeight((1.1 + pow(p.near, 6) * 3.2) * swell * unit + 0.05);
    line(p.x, p.y, x, y);
    p.x = x;
    p.y = y;
    if (p.age >= p.life - 1) respawn(p);
  }
}
