// Gradient: colour that gathers toward the bottom.
// tags: any, gradient, sky, horizon
let gradient;
function drawGround() {
  if (!gradient) {
    gradient = createGraphics(width, height);
    const light = gradient.drawingContext.createLinearGradient(0, height * 0.15, width * 0.15, height * 1.05);
    light.addColorStop(0, ground);
    light.addColorStop(1, haze);
    gradient.drawingContext.fillStyle = light;
    gradient.drawingContext.fillRect(0, 0, width, height);
  }
  image(gradient, 0, 0);
}
