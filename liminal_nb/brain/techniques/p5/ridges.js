// Ridges: ranges of mountains that pale into the distance under a low sun.
// tags: mountains, landscape, hills, sunset, sunrise, valley, horizon, sky, dunes, desert, mist, fog
// tags: dusk, dawn, sun, peaks, canyon, clouds

const speed = 1.0; // 0.2..3
const count = 6; // 3..12
const size = 1.0; // 0.4..1.8
const night = "#1b1033";
const shade = "#54307c";
const body = "#e2574f";
const glow = "#fbb36b";
const paper = "#fff1dc";

let sky, inks, mists;

function setup() {
  createCanvas(windowWidth, windowHeight);
  noiseDetail(4, 0.45);
  inks = ramp([lerpColor(color(body), color(glow), 0.45), body, shade, night], count).map(String);
  mists = ramp([glow, lerpColor(color(body), color(glow), 0.4), lerpColor(color(shade), color(body), 0.5), night], count).map(String);
  sky = createGraphics(width, height).noStroke();
  sky.drawingContext.fillStyle = fade(0, height * 0.55, shade, body, glow, glow);
  sky.drawingContext.fillRect(0, 0, width, height);
  const [x, y, unit] = [width * random(0.25, 0.75), height * random(0.27, 0.36), min(width, height)];
  for (const [across, opacity] of [[0.44, "14"], [0.29, "24"], [0.17, "ff"]]) {
    sky.fill(paper + opacity).circle(x, y, across * unit);
  }
}

function fade(top, bottom, ...stops) {
  const gradient = drawingContext.createLinearGradient(0, top, 0, bottom);
  stops.forEach((paint, i) => gradient.addColorStop(i / (stops.length - 1), paint));
  return gradient;
}

function draw() {
  image(sky, 0, 0);
  const pen = drawingContext;
  pen.save();
  for (let ridge = 0; ridge < count; ridge++) {
    const near = ridge / (count - 1);
    const level = height * (0.47 + 0.43 * near);
    const travel = frameCount * 0.0012 * speed * (0.3 + near);
    pen.fillStyle = fade(level - height * 0.06, level + height * 0.17, inks[ridge], mists[ridge]);
    pen.beginPath();
    pen.moveTo(0, min(height, level + height * 0.5));
    for (let i = 0; i <= 110; i++) {
      const lift = noise((i / 110) * (width / height) * (3.4 - 1.6 * near) + travel, ridge * 7) - 0.45;
      pen.lineTo((i / 110) * width, level - lift * height * 0.3 * size);
    }
    pen.lineTo(width, min(height, level + height * 0.5));
    pen.fill();
  }
  pen.restore();
  drawFinish();
}

// +ramp

// +finish
