/** The pointer in canvas pixels from the bottom left, both as it hovers and as Shadertoy has it. */
export function trackPointer(canvas: HTMLCanvasElement) {
  const pointer = { hover: [0, 0], drag: [0, 0, 0, 0] };
  const at = (event: PointerEvent) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    return [(event.clientX - box.left) * scale, (box.bottom - event.clientY) * scale];
  };
  addEventListener("pointerdown", (event) => {
    pointer.drag = [...at(event), ...at(event)];
  });
  addEventListener("pointermove", (event) => {
    pointer.hover = at(event);
    if (event.buttons) pointer.drag.splice(0, 2, ...pointer.hover);
  });
  addEventListener("pointerup", () => {
    pointer.drag = pointer.drag.map((value, i) => (i < 2 ? value : -Math.abs(value)));
  });
  return pointer;
}
