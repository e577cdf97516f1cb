import {Circle, makeScene2D} from '@revideo/2d';
import {Random, all, easeInOutSine, loop, makeRef, range, waitFor} from '@revideo/core';

export default makeScene2D('fireflies', function* (view) {
  const random = new Random(27);
  const flies: Circle[] = [];

  view.fill('#07160f');
  view.add(
    range(60).map(i => (
      <Circle
        ref={makeRef(flies, i)}
        x={random.nextFloat(-900, 900)}
        y={random.nextFloat(-480, 480)}
        size={random.nextInt(8, 26)}
        fill="#e6ff8a"
        shadowColor="#b6ff3c"
        shadowBlur={30}
      />
    )),
  );

  for (const fly of flies) {
    yield loop(() => {
      const time = random.nextFloat(1, 2.4);
      return all(
        fly.position(fly.position().add([random.gauss(0, 80), random.gauss(0, 60)]), time, easeInOutSine),
        fly.opacity(0.15, time / 2).to(1, time / 2),
      );
    });
  }
  yield* waitFor(6);
});
