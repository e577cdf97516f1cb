// Swell: rows of lines that rise and fall, each hiding those behind it.
// tags: waves, ocean, sea, water, tide, swell, surf, seascape
// tags: terrain, sound waves, waveform, oscillation, beach

const speed = 1.0; // 0.2..3
const count = 28; // 10..80
const size = 1.0; // 0.3..2
const night = "#0b1626";
const shade = "#1d4468";
const body = "#2a93b8";
const glow = "#9fe0dc";
const accent = "#f6b48a";

function setup() {
  createCanvas(windowWidth, windowHeight);
  noiseDetail(3, 0.45);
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
    strokeWeight((0.9 + near * 1.5) * unit);
    const crest = new Path2D(`M-10 ${level + reach * 0.5}`);
    for (let i = -1; i <= 57; i++) {
      const across = (i / 56 - 0.5) * (4.2 - near * 2.4);
      const roll = 0.16 * Math.sin(across * 3.2 + near * 9 + time * 3);
      const lift = noise(across + 20 + time * 0.4, near * 3.2 - time + 50) - 0.42 + roll;
      crest.lineTo((i / 56) * width, level - lift * reach);
    }
    crest.lineTo(width + 10, level + reach * 0.5);
    drawingContext.fill(crest);
    drawingContext.stroke(crest);
  }
  drawFinish();
}

// +finish
