// Scripted input, so that a piece's handlers are run while it is checked.
import type { Gesture } from "../protocol";

let pressed = false;
let last = { x: 0, y: 0 };

export function perform(gesture: Gesture, picture: Element) {
  if (gesture.kind === "key") return type(picture);
  const box = picture.getBoundingClientRect();
  const x = Math.round(box.left + gesture.x * box.width);
  const y = Math.round(box.top + gesture.y * box.height);
  if (gesture.kind !== "move") pressed = gesture.kind === "down";
  const init = {
    ...{ bubbles: true, cancelable: true, view: window, clientX: x, clientY: y },
    ...{ movementX: x - last.x, movementY: y - last.y, buttons: pressed ? 1 : 0 },
    ...{ pointerId: 1, pointerType: "mouse", isPrimary: true },
  };
  last = { x, y };
  const target = document.elementFromPoint(x, y) ?? picture;
  target.dispatchEvent(new PointerEvent(`pointer${gesture.kind}`, init));
  target.dispatchEvent(new MouseEvent(`mouse${gesture.kind}`, init));
  if (gesture.kind === "up") target.dispatchEvent(new MouseEvent("click", init));
}

function type(target: Element) {
  for (const name of ["keydown", "keypress", "keyup"]) {
    const keyCode = name === "keypress" ? 97 : 65;
    const charCode = name === "keypress" ? 97 : 0;
    const init = { bubbles: true, cancelable: true, key: "a", code: "KeyA", keyCode, charCode };
    target.dispatchEvent(new KeyboardEvent(name, { ...init, which: keyCode }));
  }
}
