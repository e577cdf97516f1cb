import {CODE, Code, Rect, lines, makeScene2D} from '@revideo/2d';
import {DEFAULT, createRef, waitFor} from '@revideo/core';

export default makeScene2D('refactor', function* (view) {
  const code = createRef<Code>();

  view.fill('#2b2150');
  view.add(
    <Rect layout padding={72} radius={28} fill={'#14111f'} shadowBlur={60} shadowColor={'#0009'}>
      <Code ref={code} fontSize={52} fontFamily={'monospace'} fill={'#c8f7dc'} code={CODE`\
function mean(xs) {
  let sum = 0;
  for (const x of xs) sum += x;
  return sum / xs.length;
}`} />
    </Rect>,
  );

  yield* waitFor(0.6);
  yield* code().selection(lines(1, 2), 0.6);
  yield* code().code.replace(lines(1, 2), '  const sum = xs.reduce((a, b) => a + b, 0);\n', 1);
  yield* code().selection(DEFAULT, 0.6);
  yield* code().code.append('\n\nmean([2, 4, 9]); // 5', 0.8);
  yield* waitFor(1);
});
