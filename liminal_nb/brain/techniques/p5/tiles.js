// Tiles: a grid of quarter circles and wedges, each of which turns in its own time.
// tags: tiles, geometric, bauhaus, mosaic, grid, pattern, squares, shapes, quilt, geometry
// tags: abstract, tiling, triangles, blocks, mondrian

const speed = 1.0; // 0.2..3
const count = 6; // 2..16
const paper = "#f6efe0";
const night = "#161a2b";
const shade = "#24407a";
const body = "#e04a35";
const glow = "#f0c24f";

const tiles = [];
let side;

function setup() {
  createCanvas(windowWidth, windowHeight);
  noStroke();
  const margin = min(width, height) * 0.07;
  side = floor((min(width, height) - 2 * margin) / count);
  const columns = floor((width - 2 * margin) / side);
  const rows = floor((height - 2 * margin) / side);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [back, front] = shuffle([paper, night, shade, body, glow]);
      const x = round(width / 2 + (column - columns / 2) * side);
      const y = round(height / 2 + (row - rows / 2) * side);
      tiles.push({ x, y, back, front, shape: random(), phase: random(4) });
    }
  }
}

function draw() {
  background(paper);
  for (const tile of tiles) {
    // A tile rests for most of its cycle, then eases through a quarter turn.
    const cycle = tile.phase + frameCount * 0.0016 * speed;
    const turning = constrain((cycle % 1) * 10 - 9, 0, 1);
    push();
    fill(tile.back);
    square(tile.x, tile.y, side);
    drawingContext.clip();
    translate(tile.x + side / 2, tile.y + side / 2);
    rotate((floor(cycle) + turning * turning * (3 - 2 * turning)) * HALF_PI);
    fill(tile.front);
    const edge = side / 2;
    if (tile.shape < 0.5) arc(-edge, -edge, side * 2, side * 2, 0, HALF_PI, PIE);
    else if (tile.shape < 0.7) arc(0, -edge, side, side, 0, PI);
    else if (tile.shape < 0.87) triangle(-edge, -edge, edge, -edge, -edge, edge);
    else circle(0, 0, side * 0.62);
    pop();
  }
  drawFinish();
}

// +finish
