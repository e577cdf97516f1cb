import {Node, Path, Txt, makeScene2D} from '@revideo/2d';
import {all, chain, createRef, loop, waitFor} from '@revideo/core';

export default makeScene2D('leaf', function* (view) {
  const mark = createRef<Node>();
  const leaf = createRef<Path>();
  const veins = createRef<Path>();
  const name = createRef<Txt>();

  view.fill('#f3efe2');
  yield view.add(
    <Node ref={mark} y={-90}>
      <Path ref={leaf} data="M0 220 C-230 90 -170 -130 0 -280 C170 -130 230 90 0 220 Z" stroke="#24553b" lineWidth={12} lineJoin="round" fill="#8fc08a00" end={0} />
      <Path ref={veins} data="M0 290 L0 -170 M0 120 L-95 30 M0 50 L95 -40 M0 -20 L-75 -95" stroke="#24553b" lineWidth={10} lineCap="round" end={0} />
    </Node>,
  );
  view.add(<Txt ref={name} y={330} fontSize={100} fontFamily="serif" fill="#24553b" />);

  yield* chain(leaf().end(1, 1.2), veins().end(1, 0.9));
  yield* all(leaf().fill('#8fc08a', 0.6), name().text('Understory', 0.8));
  yield* loop(2, () => mark().rotation(5, 0.4).to(-5, 0.5));
  yield* mark().rotation(0, 0.4);
  yield* waitFor(0.5);
});
