// Swell: rows of lines that rise and fall, each hiding those behind it.
// tags: waves, ocean, sea, water, tide, lines, ridges, mountains, hills, landscape, dunes
// tags: terrain, contours, ink, sound, pulse, horizon, sunset

const speed = 1.0; // 0.2..3
const count = 34; // 10..80
const size = 1.0; // 0.3..2
const night = "#0b1626";
const shade = "#1d4468";
const body = "#2a93b8";
const glow = "#9fe0dc";
const accent = "#f6b48a";

function setup() {
  createCanvas(windowWidth, windowHeight);
  noiseDetail(3, 0.45);
  strokeJoin(ROUND);
}

function draw() {
  const unit = min(width, height) / 512;
  const time = frameCount * 0.004 * speed;
  background(night);
  noStroke();
  fill(accent);
  circle(width * (0.25 + noise(99) * 0.6), height * 0.25, 92 * unit);

  for (let row = 0; row < count; row++) {
    const near = row / (count - 1);
    const level = height * (0.36 + 0.7 * pow(near, 1.45));
    const reach = (50 + 130 * near) * size * unit;
    fill(lerpColor(color(shade), color(night), pow(near, 0.6)));
    stroke(lerpColor(color(glow), color(body), near));
    strokeWeight((0.7 + near * 1.1) * unit);
    beginShape();
    vertex(-10, level + reach);
    for (let i = -1; i <= 65; i++) {
      const across = (i / 64 - 0.5) * (4.2 - near * 2.4);
      const lift = noise(across + 20 + time * 0.4, near * 3.2 - time + 50) - 0.42;
      vertex((i / 64) * width, level - lift * reach);
    }
    vertex(width + 10, level + reach);
    endShape();
  }
}
