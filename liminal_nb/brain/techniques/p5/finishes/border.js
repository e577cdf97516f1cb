// Border: a margin of paper, as on a print.
// tags: border, frame, framed, margin, print, poster, postcard
const border = 0.05; // 0..0.15
const mat = "#f8f4ea";
function drawFinish() {
  push();
  noFill();
  stroke(mat);
  strokeJoin(MITER);
  strokeWeight(2 * round(border * min(width, height)));
  if (border) rect(0, 0, width, height);
  pop();
}
