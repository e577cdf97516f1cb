import {Circle, Rect, Txt, makeScene2D} from '@revideo/2d';
import {Direction, createRef, easeOutBack, makeProject, slideTransition, waitFor} from '@revideo/core';

const day = makeScene2D('day', function* (view) {
  const sun = createRef<Circle>();
  view.add(
    <Rect size={'100%'} fill={'#ffe8b8'}>
      <Circle ref={sun} y={-80} size={420} scale={0.2} fill={'#ff8c42'} />
      <Txt y={280} text={'DAY'} fontSize={130} fontWeight={800} fill={'#6b3210'} />
    </Rect>,
  );
  yield* sun().scale(1, 1, easeOutBack);
  yield* waitFor(1);
});

const night = makeScene2D('night', function* (view) {
  const shade = createRef<Circle>();
  view.add(
    <Rect size={'100%'} fill={'#141a3a'}>
      <Circle y={-80} size={420} fill={'#e8ecff'} />
      <Circle ref={shade} position={[460, -140]} size={400} fill={'#141a3a'} />
      <Txt y={280} text={'NIGHT'} fontSize={130} fontWeight={800} fill={'#aab4f0'} />
    </Rect>,
  );
  yield* slideTransition(Direction.Right, 0.8);
  yield* shade().x(110, 1.4);
  yield* waitFor(1);
});

export default makeProject({
  scenes: [day, night],
  settings: {shared: {size: {x: 1920, y: 1080}}},
});
