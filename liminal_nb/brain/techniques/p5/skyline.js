// Skyline: rows of towers at dusk, with windows that come on and go off.
// tags: city, skyline, buildings, towers, skyscrapers, windows, urban, town, architecture, streets, downtown, cyberpunk

const speed = 1.0; // 0.2..3
const count = 13; // 5..30
const night = "#1b1033";
const shade = "#54307c";
const body = "#e2574f";
const glow = "#fbb36b";
const paper = "#fff1dc";
const accent = "#ffd95e";

const lamps = [];
let city;

function setup() {
  createCanvas(windowWidth, windowHeight);
  city = createGraphics(width, height).noStroke();
  const unit = min(width, height) / 512;
  ramp([night, shade, body, glow, glow], 200).forEach((paint, i) => city.fill(paint).rect(0, floor((height * i) / 250), width, height));
  city.fill(paper).circle(width * random(0.2, 0.8), height * random(0.18, 0.28), 66 * unit);
  ramp([lerpColor(color(body), color(glow), 0.25), shade, night], 4).forEach((paint, row) => {
    for (let x = -random(30); x < width; ) {
      const wide = floor((random(0.6, 1.3) * (380 + 90 * row) * unit) / count);
      const top = floor(height * (0.6 + 0.1 * row - random() ** 2 * 0.28));
      // A tower hides the lamps behind it.
      for (const lamp of lamps) lamp.hidden ||= lamp.x > x - 4 * unit && lamp.x < x + wide && lamp.y > top - 14 * unit;
      city.fill(paint).rect(floor(x), top, wide + 1, height);
      if (random() < 0.4) city.rect(x + wide * 0.2, top - 8 * unit, wide * 0.6, 9 * unit).rect(x + wide / 2, top - 30 * unit, 1.5 * unit, 30 * unit);
      for (let y = top + 8 * unit; row > 1 && y < height; y += 11 * unit) {
        for (let along = 5 * unit; along < wide - 7 * unit; along += 8 * unit) {
          if (random() < 0.42) lamps.push({ x: x + along, y, phase: random(99), paint: random([glow, glow, accent, body]) });
        }
      }
      x += wide;
    }
  });
}

function draw() {
  image(city, 0, 0);
  const [pen, unit] = [drawingContext, min(width, height) / 512];
  pen.save();
  for (const { x, y, phase, paint, hidden } of lamps) {
    if (hidden) continue;
    Object.assign(pen, { fillStyle: paint, globalAlpha: constrain(1.5 + 3 * Math.sin(phase + frameCount * 0.008 * speed), 0, 1) });
    pen.fillRect(x, y, 3.5 * unit, 5 * unit);
  }
  pen.restore();
  drawFinish();
}

// +ramp

// +finish
