// Coral: a reaction that spreads near and holds back far, until it has folded into ridges.
// tags: reaction diffusion, coral, turing, organic, brain, fingerprint, zebra, lichen, bacteria, microscopic, morphogenesis, skin

const speed = 1.0; // 0.2..3
const size = 1.0; // 0.6..1.8
const night = "#1b1033";
const shade = "#54307c";
const body = "#e2574f";
const glow = "#fbb36b";
const paper = "#fff1dc";

const side = 200;
const [field, near, far, spare] = [0, 0, 0, 0].map(() => new Float32Array(side * side));
let picture, inks, lean;

function setup() {
  createCanvas(windowWidth, windowHeight);
  picture = createImage(side, side);
  picture.loadPixels();
  inks = ramp([night, shade, body, glow, paper], 256).map((each) => each.levels);
  // Where this leans one way there are spots, and the other way holes.
  lean = field.map((_, i) => 0.5 - 1.25 * dist(i % side, i / side, side / 2, side / 2) / side + 0.4 * (noise((i % side) / 60, i / side / 60) - 0.5));
  field.forEach((_, i) => (field[i] = random(-1, 1)));
  for (let i = 0; i < 14; i++) react(0.9);
}

// A running mean along each row, written out as a column. Twice over, it blurs both ways.
function smear(from, to, reach) {
  for (let row = 0; row < side; row++) {
    let sum = 0;
    for (let x = -reach; x < reach; x++) sum += from[row * side + ((x + side) % side)];
    for (let x = 0; x < side; x++) {
      sum += from[row * side + ((x + reach) % side)];
      to[x * side + row] = sum / (2 * reach + 1);
      sum -= from[row * side + ((x - reach + side) % side)];
    }
  }
}

function react(rate) {
  const reach = round(2 * size);
  for (const [from, to] of [[field, near], [near, far], [far, far], [far, far], [far, far]]) {
    smear(from, spare, reach);
    smear(spare, to, reach);
  }
  const tide = 0.25 * sin(frameCount * 0.01 * speed);
  for (let i = 0; i < field.length; i++) {
    const push = (near[i] - far[i]) * 5 + (lean[i] + tide) * 1.5;
    field[i] += (push / Math.sqrt(1 + push * push) - field[i]) * rate;
  }
}

function draw() {
  if (frameCount % 3 === 1) {
    react(min(0.25 * speed, 0.8));
    for (let i = 0; i < field.length; i++) {
      const lit = near[i] - (near[i - side - 1] ?? near[i]);
      const level = inks[Math.min(Math.max(Math.round(92 + 88 * field[i] + 70 * lit), 0), 255)];
      for (let channel = 0; channel < 4; channel++) picture.pixels[i * 4 + channel] = level[channel];
    }
    picture.updatePixels();
  }
  const cover = max(width, height) * 1.02;
  image(picture, (width - cover) / 2, (height - cover) / 2, cover, cover);
  drawFinish();
}

// +ramp

// +finish
