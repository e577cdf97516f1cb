// Attractor: one point, thrown about by four numbers until it has traced a veil.
// tags: strange attractor, chaos, attractor, mathematical, veil, smoke, ghost, wisps, clifford, lorenz, equations, jellyfish

const speed = 1.0; // 0.2..3
const density = 1.0; // 0.3..2
const size = 1.0; // 0.6..1.2
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

// Clifford Pickover's map is chaotic near each of these.
const shapes = [[-1.4, 1.6, 1, 0.7], [1.7, 1.7, 0.6, 1.2], [-1.7, 1.3, -0.1, -1.21], [-1.8, -2, -0.5, -0.9], [1.5, -1.8, 1.6, 0.9], [-1.24, -1.25, -1.81, -1.91]];
let veil, shape, turn;
let [x, y] = [0.1, 0.1];

function setup() {
  createCanvas(windowWidth, windowHeight);
  veil = createGraphics(width, height);
  do shape = random(shapes).map((number) => number + random(-0.05, 0.05));
  while (!isRich(shape));
  turn = random(TWO_PI);
  trace(70000 * density);
}

// Some numbers trap the point in a short loop.
function isRich([a, b, c, d]) {
  const visited = new Set();
  for (let i = 0; i < 4000; i++) {
    [x, y] = [sin(a * y) + c * cos(a * x), sin(b * x) + d * cos(b * y)];
    if (i > 2000) visited.add(`${round(x * 12)} ${round(y * 12)}`);
  }
  return visited.size > 420;
}

function trace(points) {
  const [a, b, c, d] = shape;
  const pen = veil.drawingContext;
  const side = min(width, height);
  const [wide, high, dot] = [(side * 0.43 * size) / (1 + abs(c)), (side * 0.43 * size) / (1 + abs(d)), side / 512];
  const inks = [body, strong, strong, accent];
  pen.globalAlpha = 0.4;
  // Each ink takes the points that arrive from one direction, which brings out the folds.
  for (let band = 0; band < 4; band++) {
    pen.fillStyle = inks[band];
    for (let i = 0; i < points; i++) {
      const nextX = Math.sin(a * y) + c * Math.cos(a * x);
      const nextY = Math.sin(b * x) + d * Math.cos(b * y);
      const from = Math.floor(((Math.atan2(nextY - y, nextX - x) + PI + turn) / HALF_PI) % 4);
      x = nextX + Math.random() * 1e-3;
      y = nextY;
      if (from === band) pen.fillRect(width / 2 + x * wide, height / 2 + y * high, dot, dot);
    }
  }
}

function draw() {
  // The colours wander round it as old points fade.
  turn += 0.004 * speed;
  trace(900 * density * speed);
  if (frameCount % ceil(16 / speed) === 0) {
    veil.erase(40, 0);
    veil.rect(0, 0, width, height);
    veil.noErase();
  }
  drawGround();
  image(veil, 0, 0);
  drawFinish();
}

// +ground

// +finish
