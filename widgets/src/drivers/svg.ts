// SVG, inline, so that its CSS and SMIL animations can be seeked.
import type { Marks } from "../protocol";

const SHAPES = "circle, ellipse, image, line, path, polygon, polyline, rect, text, use";

function parse(text: string): { root: Element } | { problem: string; line: number | null } {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const error = parsed.querySelector("parsererror");
  if (!error) return { root: parsed.documentElement };
  // Chromium and Safari put the first complaint in a div; Firefox has only text.
  const report = (error.querySelector("div") ?? error).textContent ?? "";
  const line = report.match(/line (?:number )?(\d+)/i)?.[1];
  const problem = report
    .replace(/^error on line \d+ at column \d+: |\{http[^}]*\}/g, "")
    .split("\n")[0];
  return { problem: `The SVG is not well-formed: ${problem}`, line: line ? Number(line) : null };
}

function fit(svg: SVGSVGElement, width: number, height: number) {
  const stated = (length: SVGAnimatedLength, fallback: number) =>
    length.baseVal.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE
      ? fallback
      : length.baseVal.value;
  if (!svg.viewBox.baseVal?.width) {
    svg.setAttribute("viewBox", `0 0 ${stated(svg.width, width)} ${stated(svg.height, height)}`);
  }
  const box = svg.viewBox.baseVal;
  const scale = Math.min(width / box.width, height / box.height);
  svg.style.cssText += `;display:block;max-width:none;width:${Math.round(box.width * scale)}px;height:${Math.round(box.height * scale)}px`;
}

function marksIn(svg: SVGSVGElement): Marks {
  const view = svg.getBoundingClientRect();
  const boxes = [...svg.querySelectorAll(SHAPES)]
    .filter((shape) => !shape.closest("defs, clipPath, mask, pattern, symbol, marker"))
    .map((shape) => shape.getBoundingClientRect())
    .filter((box) => box.width > 0 || box.height > 0);
  const isGround = (box: DOMRect) =>
    box.left <= 1 && box.top <= 1 && box.right >= view.right - 1 && box.bottom >= view.bottom - 1;
  const shapes = boxes.filter((box) => !isGround(box));
  const outside = shapes.filter(
    (box) => box.right < 0 || box.bottom < 0 || box.left > view.right || box.top > view.bottom,
  );
  const covered = shapes.length > 0 && boxes.slice(-1).some(isGround);
  return { total: shapes.length, outside: outside.length, undefined: 0, covered, line: null };
}

/** The drawing as it now stands, without its scripts or the size that it was given here. */
function plain(svg: SVGSVGElement) {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  for (const script of copy.querySelectorAll("script")) script.remove();
  for (const name of ["display", "max-width", "width", "height"]) copy.style.removeProperty(name);
  return new XMLSerializer().serializeToString(copy);
}

globalThis.liminalDriver = async (stage) => {
  const parsed = parse(stage.job.program.settings.svg as string);
  if ("problem" in parsed) {
    stage.fail("syntax", parsed.problem, parsed.line);
    return {};
  }
  stage.adopt(parsed.root);
  const svg = document.adoptNode(parsed.root);
  if (!(svg instanceof SVGSVGElement)) {
    stage.fail("syntax", `The outermost element is <${svg.nodeName}>, not <svg>`, 1);
    return {};
  }
  document.body.append(svg);
  fit(svg, stage.job.width, stage.job.height);
  await stage.runPage();
  return {
    marks: () => marksIn(svg),
    ...(stage.job.capture?.sharp && { vector: () => plain(svg) }),
  };
};
