// Web: points on a turning globe, each tied to its nearest neighbours.
// tags: network, constellation, web, connections, nodes, neurons, mesh, globe, molecules, graph, data, wireframe, crystal, planet

const speed = 1.0; // 0.2..3
const count = 170; // 30..400
const size = 1.0; // 0.6..1.2
const ground = "#0b1026";
const haze = "#161d45";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";
const ink = "#f6f3e8";

const [nodes, links] = [[], []];
let inks;

function setup() {
  createCanvas(windowWidth, windowHeight);
  inks = ramp([haze, faint, body, strong], 6).map(String);
  for (let i = 0; i < count; i++) {
    const even = p5.Vector.fromAngles(acos(1 - (2 * i + 1) / count), i * 2.39996);
    nodes.push(even.add(p5.Vector.random3D().mult(1.5 / sqrt(count))).setMag(random(0.93, 1.04)));
  }
  nodes.forEach((node, i) => {
    const nearest = nodes.map((other, j) => [node.dist(other), j]).sort((a, b) => a[0] - b[0]);
    for (const [, j] of nearest.slice(1, 7)) if (j > i) links.push([i, j]);
  });
}

function draw() {
  drawGround();
  const [pen, reach, turn] = [drawingContext, min(width, height) * 0.39 * size, frameCount * 0.004 * speed];
  const seen = nodes.map(({ x, y, z }) => {
    const [across, depth] = [x * cos(turn) + z * sin(turn), z * cos(turn) - x * sin(turn)];
    return [width / 2 + (across * 0.95 + y * 0.3) * reach, height / 2 + (y * 0.95 - across * 0.3) * reach, constrain(floor(3 + depth * 3), 0, 5)];
  });
  pen.save();
  inks.forEach((paint, layer) => {
    Object.assign(pen, { strokeStyle: paint, lineWidth: (reach / 200) * (0.7 + layer * 0.06) });
    pen.beginPath();
    for (const [a, b] of links.filter(([i]) => seen[i][2] === layer)) {
      pen.moveTo(seen[a][0], seen[a][1]);
      pen.lineTo(seen[b][0], seen[b][1]);
    }
    pen.stroke();
    seen.forEach(([x, y, its], i) => {
      if (its !== layer) return;
      const hub = i % 11 === 0 && layer > 1;
      pen.fillStyle = hub ? accent : layer > 3 ? ink : paint;
      pen.beginPath();
      pen.arc(x, y, (reach / 200) * (1 + layer * 0.35) * (hub ? 2.2 : 1), 0, TWO_PI);
      pen.fill();
    });
  });
  pen.restore();
  drawFinish();
}

// +ramp

// +ground

// +finish
