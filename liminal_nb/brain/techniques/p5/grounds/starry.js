// Starry: a scatter of far points.
// tags: stars, starry, starfield, night, space, speckled
let starry;
function drawGround() {
  if (!starry) {
    starry = createGraphics(width, height).background(ground).noStroke();
    for (let i = 0; i < 320; i++) {
      const near = pow(random(), 5);
      starry.fill(lerpColor(color(haze), color(ink), 0.3 + 0.7 * near));
      starry.circle(random(width), random(height), ((1 + 1.8 * near) * min(width, height)) / 512);
    }
  }
  image(starry, 0, 0);
}
