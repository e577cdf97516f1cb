import {Circle, Polygon, Spline, makeScene2D} from '@revideo/2d';
import {createRef, createSignal, easeInOutSine, waitFor} from '@revideo/core';

const stops: [number, number][] = [[-760, 260], [-400, -240], [-20, 180], [340, -280], [760, 80]];

export default makeScene2D('flight', function* (view) {
  const route = createRef<Spline>();
  const progress = createSignal(0);
  const here = () => route().getPointAtPercentage(progress());

  view.fill('#12343b');
  view.add(<Spline ref={route} points={stops} stroke={'#2d5f68'} lineWidth={6} lineDash={[18, 18]} />);
  view.add(<Spline points={stops} stroke={'#ffc857'} lineWidth={10} lineCap={'round'} end={progress} />);
  view.add(stops.map(stop => <Circle position={stop} size={38} fill={'#12343b'} stroke={'#e9f1f2'} lineWidth={7} />));
  view.add(<Polygon sides={6} size={70} fill={'#ff6b57'} position={() => here().position} rotation={() => progress() * 720} />);

  yield* progress(1, 4, easeInOutSine);
  yield* waitFor(0.6);
});
