import {Circle, Grid, Line, Txt, makeScene2D} from '@revideo/2d';
import {Vector2, createSignal, linear} from '@revideo/core';

export default makeScene2D('unit-circle', function* (view) {
  const angle = createSignal(0);
  const tip = () => Vector2.fromDegrees(-angle()).scale(340);

  view.fill('#10151f');
  view.add(
    <>
      <Grid width={'100%'} height={'100%'} spacing={85} stroke={'#232d40'} lineWidth={2} />
      <Circle size={680} stroke={'#8393b3'} lineWidth={5} />
      <Line points={() => [[0, 0], [tip().x, 0]]} stroke={'#4cc9f0'} lineWidth={10} />
      <Line points={() => [[tip().x, 0], tip()]} stroke={'#f72585'} lineWidth={10} />
      <Line points={[[0, 0], tip]} stroke={'white'} lineWidth={5} lineDash={[16, 12]} />
      <Circle position={tip} size={36} fill={'#ffd166'} />
      <Txt y={440} fill={'white'} fontFamily={'monospace'} fontSize={56} text={() => `θ = ${angle().toFixed(0)}°`} />
    </>,
  );

  yield* angle(360, 5, linear);
});
