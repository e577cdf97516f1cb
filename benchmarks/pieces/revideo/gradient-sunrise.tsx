import {Circle, Gradient, Line, Rect, Txt, makeScene2D} from '@revideo/2d';
import {Color, all, createRef, delay, easeOutCubic, waitFor} from '@revideo/core';

export default makeScene2D('sunrise', function* (view) {
  const sun = createRef<Circle>();
  const title = createRef<Txt>();
  const horizon = Color.createSignal('#3b2a63');
  const sky = new Gradient({
    type: 'linear',
    from: [0, -540],
    to: [0, 300],
    stops: [{offset: 0, color: '#15173d'}, {offset: 1, color: horizon}],
  });

  view.add(
    <>
      <Rect size={['100%', '100%']} fill={sky} />
      <Circle ref={sun} y={460} size={340} fill="#ffe29a" shadowColor="#ffb347" shadowBlur={120} />
      <Line closed fill="#3a2350" points={[[-960, 260], [-520, 20], [-60, 280], [480, 60], [960, 300], [960, 540], [-960, 540]]} />
      <Line closed fill="#1c1233" points={[[-960, 420], [-240, 250], [300, 420], [960, 220], [960, 540], [-960, 540]]} />
      <Txt ref={title} y={-360} opacity={0} fontSize={96} fontFamily="Georgia, serif" fill="#fff4e0">first light</Txt>
    </>,
  );

  yield* all(
    sun().y(0, 3.5, easeOutCubic),
    horizon('#ff8a5c', 3.5),
    delay(1.5, all(title().opacity(1, 1.5), title().letterSpacing(18, 2))),
  );
  yield* waitFor(1);
});
