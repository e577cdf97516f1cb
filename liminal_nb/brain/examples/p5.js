const speed = 1.0; // 0.1..3
const count = 120; // 10..400

function setup() {
  createCanvas(windowWidth, windowHeight);
  noStroke();
}

function draw() {
  background("#1a1423");
  const t = frameCount * 0.005 * speed;
  for (let i = 0; i < count; i++) {
    const x = noise(i, t) * width * 2 - width / 2;
    const y = noise(i + 500, t) * height * 2 - height / 2;
    fill(lerpColor(color("#e4572e"), color("#ffe8a3"), i / count));
    circle(x, y, 4 + (i % 7) * 3);
  }
}
