// Ripple: a grid of squares that turn into circles as a wave crosses it.
// tags: grid, wave, pattern, geometric, loop, tiles, dots, morph, abstract, shapes, ripple, ocean, particles
import { makeScene2D, Rect } from "@revideo/2d";
import { all, delay, easeInOutCubic, range } from "@revideo/core";

const speed = 1.0; // 0.2..3
const count = 6; // 3..10
const ground = "#0b1026";
const faint = "#26357a";
const body = "#5570c4";
const strong = "#b4c6f5";
const accent = "#ffd887";

export default makeScene2D("ripple", function* (view) {
  view.fill(ground);
  const pitch = 920 / count;
  const columns = Math.floor(1780 / pitch);
  const source = [Math.random() * columns, Math.random() * count];
  const waves = range(columns * count).map((i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const tile = <Rect x={(column + 0.5 - columns / 2) * pitch} y={(row + 0.5 - count / 2) * pitch} size={pitch * 0.3} fill={faint} />;
    view.add(tile);
    const far = Math.hypot(column - source[0], row - source[1]) / columns;
    const beat = 0.9 / speed;
    const paint = [accent, strong, body, body][Math.min(3, Math.floor(far * 6))];
    return delay(
      (far * 1.6) / speed,
      all(
        tile.size(pitch * (0.92 - 0.5 * far), beat, easeInOutCubic),
        tile.radius(pitch * 0.5 * Math.max(0, 1 - far * 1.3), beat),
        tile.rotation(90, beat),
        tile.fill(paint, beat),
      ),
    );
  });
  yield* all(...waves);
});
