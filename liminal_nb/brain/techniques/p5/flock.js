// Flock: birds that keep together, keep apart and wheel about the middle.
// tags: flock, birds, murmuration, swarm, boids, fish, school, starlings, shoal, migration, bees, insects, butterflies

const speed = 1.0; // 0.2..3
const count = 320; // 40..700
const size = 1.0; // 0.5..2.2
const ground = "#f6ebd2";
const haze = "#f3d9a4";
const faint = "#efbb54";
const body = "#e06f34";
const strong = "#1f6268";
const accent = "#bb3a35";
const ink = "#202a30";

const birds = [];
let unit, sun;

function setup() {
  createCanvas(windowWidth, windowHeight);
  unit = min(width, height) / 512;
  sun = [width * random([0.34, 0.66]), height * random(0.34, 0.6)];
  const inks = ramp([body, strong, ink], count).map(String);
  const start = random(TWO_PI);
  for (let i = 0; i < count; i++) {
    const [angle, out] = [start + random(4.6), 150 + randomGaussian() * 42];
    birds.push({ x: cos(angle) * out, y: sin(angle) * out, vx: -sin(angle), vy: cos(angle), near: i / count, ink: inks[i] });
  }
}

function steer(bird, index) {
  let [ax, ay] = [0, 0];
  // Looking at a fifth of the flock in each frame is enough.
  for (let i = (frameCount + index) % 5; i < birds.length; i += 5) {
    const other = birds[i];
    const dx = other.x - bird.x;
    const dy = other.y - bird.y;
    const gap = dx * dx + dy * dy + 1;
    if (gap > 1500) continue;
    ax += (other.vx - bird.vx) * 0.02 + dx * (0.0003 - 0.5 / gap);
    ay += (other.vy - bird.vy) * 0.02 + dy * (0.0003 - 0.5 / gap);
  }
  const home = 0.00003 + max(mag(bird.x, bird.y) - 185, 0) * 0.000005;
  bird.vx += (ax - bird.x * home) * speed;
  bird.vy += (ay - bird.y * home) * speed;
  const pace = mag(bird.vx, bird.vy);
  bird.x += (bird.vx /= pace) * 1.1 * speed;
  bird.y += (bird.vy /= pace) * 1.1 * speed;
}

function draw() {
  drawGround();
  noStroke();
  fill(faint);
  circle(...sun, 220 * unit);
  const pen = drawingContext;
  pen.save();
  pen.transform(unit, 0, 0, unit, width / 2, height / 2);
  birds.forEach((bird, i) => {
    steer(bird, i);
    const long = (3 + 6 * bird.near ** 3) * size;
    const wing = 0.85 + 0.35 * sin(frameCount * 0.16 * speed + i);
    const [x, y, dx, dy] = [bird.x, bird.y, bird.vx * long, bird.vy * long];
    pen.fillStyle = i % 40 === 39 ? accent : bird.ink;
    pen.beginPath();
    pen.moveTo(x + dx, y + dy);
    pen.lineTo(x - dx * 0.7 - dy * wing, y - dy * 0.7 + dx * wing);
    pen.lineTo(x, y);
    pen.lineTo(x - dx * 0.7 + dy * wing, y - dy * 0.7 - dx * wing);
    pen.fill();
  });
  pen.restore();
  drawFinish();
}

// +ramp

// +ground

// +finish
