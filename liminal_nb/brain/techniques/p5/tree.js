// Tree: branches that fork again and again, and sway in a breeze.
// tags: tree, branches, growth, blossom, fractal, forest, leaves, plant, bonsai, oak, roots, sakura, cherry, nature

const speed = 1.0; // 0.2..3
const density = 1.0; // 0.3..2
const size = 1.0; // 0.6..1.1
const ground = "#f6ebd2";
const haze = "#f3d9a4";
const faint = "#efbb54";
const body = "#e06f34";
const strong = "#1f6268";
const accent = "#bb3a35";
const ink = "#202a30";

let trunk;

function grow(depth, angle) {
  const forks = depth === 0 ? [] : [-1, 1].map((side) => grow(depth - 1, side * random(0.22, 0.6)));
  const leaves = Array.from({ length: depth < 3 ? round(random(1, 5) * density) : 0 }, () => [
    randomGaussian() * 13,
    randomGaussian() * 11,
    random(2, 5.5),
    floor(random() ** 1.4 * 4),
  ]);
  return { depth, angle, forks, leaves, long: 84 * 0.77 ** (7 - depth) * random(0.85, 1.12), phase: random(9) };
}

function setup() {
  createCanvas(windowWidth, windowHeight);
  trunk = grow(7, random(-0.06, 0.06));
}

function trace(limb, x, y, heading, wood, foliage) {
  const angle = heading + limb.angle + 0.022 * sin(frameCount * 0.022 * speed + limb.depth * 0.5 + limb.phase * 0.15);
  const [tipX, tipY] = [x + sin(angle) * limb.long, y - cos(angle) * limb.long];
  wood[limb.depth].moveTo(x, y);
  wood[limb.depth].quadraticCurveTo(x + sin(heading) * limb.long * 0.4, y - cos(heading) * limb.long * 0.4, tipX, tipY);
  for (const [dx, dy, r, kind] of limb.leaves) foliage[kind].push([tipX + dx, tipY + dy, r]);
  for (const fork of limb.forks) trace(fork, tipX, tipY, angle, wood, foliage);
}

function draw() {
  drawGround();
  const pen = drawingContext;
  const unit = (min(width, height) / 512) * size * 1.06;
  const wood = Array.from({ length: 8 }, () => new Path2D());
  const foliage = [[], [], [], []];
  trace(trunk, 0, 0, 0, wood, foliage);
  const paint = (leaves, colour) => {
    pen.fillStyle = colour;
    for (const [x, y, r] of leaves) {
      pen.beginPath();
      pen.arc(x, y, r, 0, TWO_PI);
      pen.fill();
    }
  };
  pen.save();
  pen.transform(unit, 0, 0, unit, width / 2, height * 0.87);
  paint(foliage[1], faint);
  wood.forEach((path, depth) => {
    Object.assign(pen, { strokeStyle: ink, lineWidth: 0.8 * 1.52 ** depth });
    pen.stroke(path);
  });
  [[0, body], [2, body], [3, accent]].forEach(([kind, colour]) => paint(foliage[kind], colour));
  pen.restore();
  noStroke();
  fill(strong);
  ellipse(width / 2, height * 1.11, width * 1.7, height * 0.5);
  drawFinish();
}

// +ground

// +finish
