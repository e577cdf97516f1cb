import {Circle, Txt, makeScene2D} from '@revideo/2d';
import {all, createRef, easeOutExpo, linear, makeProject, useScene, waitFor} from '@revideo/core';

const countdown = makeScene2D('countdown', function* (view) {
  const accent = useScene().variables.get('accent', '#ffffff');
  const ring = createRef<Circle>();
  const digit = createRef<Txt>();

  view.add(
    <>
      <Circle size={720} stroke="#2c2438" lineWidth={40} />
      <Circle ref={ring} size={720} rotation={-90} stroke={accent} lineWidth={40} lineCap="round" end={0} />
      <Txt ref={digit} fontSize={360} fontWeight={800} fill="white" />
    </>,
  );

  for (let n = 3; n > 0; n--) {
    digit().text(`${n}`).scale(1.5);
    ring().end(0);
    yield* all(ring().end(1, 1, linear), digit().scale(1, 0.6, easeOutExpo));
  }
  digit().text('GO');
  yield* all(ring().fill(accent(), 0.3), ring().size(860, 0.6, easeOutExpo));
  yield* waitFor(0.8);
});

export default makeProject({
  scenes: [countdown],
  variables: {accent: '#ff4d6d'},
  settings: {shared: {size: {x: 1080, y: 1080}, background: '#17121f'}},
});
