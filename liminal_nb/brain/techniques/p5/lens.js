// Lens: op art stripes that swell as if a ball rolled behind them.
// tags: op art, stripes, illusion, optical, moire, hypnotic, warp, distortion, bulge, psychedelic, sphere, vibration

const speed = 1.0; // 0.2..3
const count = 26; // 10..60
const size = 1.0; // 0.5..1.6
const ground = "#f6ebd2";
const haze = "#f3d9a4";
const body = "#e06f34";
const strong = "#1f6268";
const ink = "#202a30";

let phase, inks, upright;

function setup() {
  createCanvas(windowWidth, windowHeight);
  phase = random(TWO_PI);
  upright = random() < 0.5;
  inks = ramp([ink, strong, body, strong, ink], count).map(String);
}

function draw() {
  drawGround();
  const pen = drawingContext;
  const margin = min(width, height) * 0.08;
  const [long, wide] = upright ? [height, width] : [width, height];
  const time = phase + frameCount * 0.012 * speed;
  const ball = { along: long * (0.5 + 0.1 * sin(time)), across: wide * (0.5 + 0.08 * cos(time * 0.7)) };
  const radius = min(width, height) * 0.25 * size;
  const place = (step, across) => {
    const along = margin + (step / 56) * (long - 2 * margin);
    const near = Math.exp(-((Math.hypot(along - ball.along, across - ball.across) / radius) ** 3));
    const bent = across + (across - ball.across) * near * 0.85 + Math.sin((along / long) * 13 + (across / wide) * 5 - time) * radius * 0.04;
    return upright ? [bent, along] : [along, bent];
  };
  const pitch = (wide - 2 * margin) / (count - 0.45);
  pen.save();
  for (let stripe = 0; stripe < count; stripe++) {
    pen.fillStyle = inks[stripe];
    pen.beginPath();
    for (let step = 0; step <= 56; step++) pen.lineTo(...place(step, margin + stripe * pitch));
    for (let step = 56; step >= 0; step--) pen.lineTo(...place(step, margin + (stripe + 0.55) * pitch));
    pen.fill();
  }
  pen.restore();
  drawFinish();
}

// +ramp

// +ground

// +finish
