// Rain: drops that fall on still water and spread into rings.
// tags: rain, ripples, pond, drops, puddle, raindrops, lake, storm, drizzle, pool, echo

const speed = 1.0; // 0.2..3
const count = 60; // 8..120
const size = 1.0; // 0.5..2
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

const drops = [];
let inks;

function setup() {
  createCanvas(windowWidth, windowHeight);
  noFill();
  inks = ramp([strong, body, faint], 16);
  for (let i = 0; i < count; i++) drops.push({ near: (i + 1) / count, phase: random(), lane: random(), lit: i % 9 === 5 });
}

function draw() {
  drawGround();
  const unit = min(width, height) / 512;
  stroke(faint);
  strokeWeight(unit);
  for (let i = 0; i < count * 2; i++) {
    const fall = (noise(i, 9) * 9 + frameCount * 0.012 * speed) % 1;
    const [x, y] = [width * ((i * 0.618) % 1) * 1.1 - fall * height * 0.1, (fall * 0.9 - 0.1) * height];
    line(x, y, x - 4 * unit, y + 36 * unit);
  }
  for (const { near, phase, lane, lit } of drops) {
    const life = phase + frameCount * 0.004 * speed;
    const x = width * ((lane + floor(life) * 0.618) % 1);
    const y = height * (0.3 + 0.64 * near ** 1.5);
    // It falls for the first fifth of its life.
    const age = ((life % 1) - 0.2) / 0.8;
    if (age < 0) {
      const above = -age * 4 * height;
      stroke(lit ? accent : strong);
      strokeWeight((0.5 + near) * unit);
      line(x + above * 0.12, y - above, x + (above + 46 * unit) * 0.12, y - above - 46 * unit);
    }
    for (let ring = 0; ring < 4; ring++) {
      const spread = (1 - (1 - age) ** 2) * (1 - ring * 0.22) - ring * 0.04;
      if (spread <= 0) break;
      const across = spread * (50 + 190 * near) * size * unit;
      stroke(lit ? accent : inks[floor(age * 15.9)]);
      strokeWeight((1.4 + 3 * near) * (1 - age) * unit + 0.01);
      ellipse(x, y, across, across * (0.2 + 0.16 * near));
    }
  }
  drawFinish();
}

// +ramp

// +ground

// +finish
