import {Layout, Rect, Txt, makeScene2D} from '@revideo/2d';
import {createRefArray, easeOutBack, sequence, waitFor} from '@revideo/core';

const rain: [string, number][] = [['Mon', 12], ['Tue', 28], ['Wed', 19], ['Thu', 44], ['Fri', 35], ['Sat', 8]];

export default makeScene2D('rainfall', function* (view) {
  const bars = createRefArray<Rect>();

  view.fill('#f6f1e7');
  view.add(<Txt y={-420} text="A week of rain" fontSize={84} fontWeight={700} fill="#1d3557" />);
  view.add(
    <Layout layout y={60} height={740} gap={48} alignItems="end">
      {rain.map(([day]) => (
        <Layout direction="column" alignItems="center" gap={20}>
          <Rect ref={bars} width={160} height={0} radius={18} fill="#457b9d" />
          <Txt text={day} fontSize={44} fill="#1d3557" />
        </Layout>
      ))}
    </Layout>,
  );

  yield* sequence(0.15, ...bars.map((bar, i) => bar.height(rain[i][1] * 14, 0.9, easeOutBack)));
  yield* bars[3].fill('#e63946', 0.5);
  yield* waitFor(1.5);
});
