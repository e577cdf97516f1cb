// Halo: a soft pool of light behind the subject.
// tags: any, halo, glow, glowing, spotlight
let halo;
function drawGround() {
  if (!halo) {
    halo = createGraphics(width, height);
    const light = halo.drawingContext.createRadialGradient(width / 2, height * 0.46, 0, width / 2, height / 2, mag(width, height) * 0.46);
    light.addColorStop(0, haze);
    light.addColorStop(1, ground);
    halo.drawingContext.fillStyle = light;
    halo.drawingContext.fillRect(0, 0, width, height);
  }
  image(halo, 0, 0);
}
