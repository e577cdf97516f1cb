// Grain: the tooth of paper, or of film.
// tags: any, grain, grainy, texture, textured, film, risograph, paper
const grain = 0.4; // 0..1
let specks;
function drawFinish() {
  if (!specks) {
    specks = createGraphics(width, height);
    const pen = specks.drawingContext;
    const unit = min(width, height) / 512;
    pen.globalAlpha = 0.16 * grain;
    for (const shade of ["white", "black"]) {
      pen.fillStyle = shade;
      for (let i = 0; i < 9000; i++) pen.fillRect(floor(random(width)), floor(random(height)), unit, unit);
    }
  }
  image(specks, 0, 0);
}
