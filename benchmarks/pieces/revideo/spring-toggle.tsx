import {Circle, Rect, Txt, makeScene2D} from '@revideo/2d';
import {PlopSpring, SmoothSpring, all, createRef, spring, waitFor} from '@revideo/core';

export default makeScene2D('toggle', function* (view) {
  const track = createRef<Rect>();
  const knob = createRef<Circle>();
  const label = createRef<Txt>();

  view.fill('#1b1b24');
  view.add(
    <Rect ref={track} width={640} height={320} radius={160} fill={'#3c3c4e'}>
      <Circle ref={knob} x={-160} size={250} fill={'#fff'} shadowColor={'#0008'} shadowBlur={30} shadowOffsetY={10} />
    </Rect>,
  );
  view.add(<Txt ref={label} y={290} text={'asleep'} fontSize={72} fill={'#d8d8e8'} />);

  yield* waitFor(0.4);
  yield* all(spring(PlopSpring, -160, 160, 1, x => knob().x(x)), track().fill('#35d07f', 0.4), label().text('wide awake', 0.5));
  yield* waitFor(0.6);
  yield* all(spring(SmoothSpring, 160, -160, 1, x => knob().x(x)), track().fill('#3c3c4e', 0.4), label().text('asleep', 0.5));
});
