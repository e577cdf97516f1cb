// Plain: one flat colour.
// tags: flat, plain, solid
function drawGround() {
  background(ground);
}
