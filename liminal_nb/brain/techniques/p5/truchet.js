// Truchet: arcs on a grid that join into one winding maze, with a tide of weight passing through.
// tags: truchet, maze, labyrinth, knots, pipes, loops, weave, celtic, paths, circuit, tiling, pattern

const speed = 1.0; // 0.2..3
const count = 9; // 4..20
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

const arcs = [];
let side;

function setup() {
  createCanvas(windowWidth, windowHeight);
  side = (min(width, height) * 0.84) / count;
  const [columns, rows] = [width, height].map((length) => floor((length - min(width, height) * 0.15) / side));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [width / 2 + (column - columns / 2) * side, height / 2 + (row - rows / 2) * side];
      if (random() < 0.5) arcs.push([x, y, 0], [x + side, y + side, PI]);
      else arcs.push([x + side, y, HALF_PI], [x, y + side, -HALF_PI]);
    }
  }
}

function draw() {
  drawGround();
  const pen = drawingContext;
  const path = new Path2D();
  for (const [x, y, start] of arcs) {
    path.moveTo(x + (cos(start) * side) / 2, y + (sin(start) * side) / 2);
    path.arc(x, y, side / 2, start, start + HALF_PI);
  }
  const time = frameCount * 0.008 * speed;
  const [dx, dy] = [cos(time) * width * 0.45, sin(time) * height * 0.45];
  const sweep = pen.createLinearGradient(width / 2 - dx, height / 2 - dy, width / 2 + dx, height / 2 + dy);
  [faint, body, strong].forEach((paint, i) => sweep.addColorStop(i / 2, paint));
  pen.save();
  for (const [strokeStyle, girth] of [[sweep, 0.42], [ground, 0.2 + 0.04 * sin(time * 3)], [accent, 0.05]]) {
    Object.assign(pen, { strokeStyle, lineWidth: girth * side, lineCap: "round" });
    pen.stroke(path);
  }
  pen.restore();
  drawFinish();
}

// +ground

// +finish
