// What a check measures besides its pictures and its sound.
import { heap } from "../../heap";
import type { Inspection } from "../../protocol";
import { Glimpser } from "./glimpses";
import { TextWatch } from "./lettering";
import { undefinedAmong, vocabulary } from "./names";

/** Growth under this is not worth a garbage collection to look into. */
const SUSPECT_BYTES = 16e6;
const collect: (() => void) | undefined = Reflect.get(window, "gc");
Reflect.set(window, "gc", undefined);

const elements = () => document.getElementsByTagName("*").length;

export class Inspector {
  readonly glimpser = new Glimpser();
  readonly text = new TextWatch();
  private costs: number[] = [];
  private start: { heap: number; elements: number } | undefined;

  constructor(private names: string[]) {}

  frameDone(milliseconds: number) {
    this.costs.push(milliseconds);
    // The first frame often makes what the rest will use.
    this.start ??= { heap: heap(), elements: elements() };
  }

  report(failed: boolean): Inspection {
    const start = this.start ?? { heap: heap(), elements: elements() };
    if (heap() - start.heap > SUSPECT_BYTES) collect?.();
    const unknown = undefinedAmong(this.names);
    const costs = this.costs.slice(-30).sort((a, b) => a - b);
    const sides = [...document.querySelectorAll("canvas")].flatMap(({ width, height }) => [
      width,
      height,
    ]);
    return {
      glimpses: this.glimpser.report(),
      lettering: this.text.found,
      unknown,
      vocabulary: failed || unknown.length > 0 ? vocabulary() : {},
      frames: this.costs.length,
      frame_ms: costs[costs.length >> 1] ?? 0,
      heap: heap(),
      heap_growth: heap() - start.heap,
      element_growth: elements() - start.elements,
      canvas_side: Math.max(0, ...sides),
    };
  }
}
