// Drops the presses that nobody meant: the second half of a double tap, and a touch that lands on a
// control which has only just appeared or changed, and so was aimed at the old screen.
//
// Inside an element with `data-repeats`, such as a row of digits, every press counts.

import { changedAt } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 40;
/** Nobody reads a control and touches it sooner than this. */
const REACTION_MS = 250;

export function dropStrayTaps() {
  let isTouch = false;
  /** @type {MouseEvent | undefined} */
  let taken;

  /** @param {MouseEvent} press @param {Element} target */
  function isStray(press, target) {
    // A press from the keyboard has no count, and a mouse counts its own double clicks.
    if (press.detail === 0 || (!isTouch && press.detail === 1)) return false;
    const isSecond =
      taken !== undefined &&
      press.timeStamp - taken.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - taken.clientX, press.clientY - taken.clientY) < FINGER_PX;
    const control = target.closest("button, a") ?? target;
    const isNew = isTouch && press.timeStamp - changedAt(control) < REACTION_MS;
    const repeats = [target, pressed(taken)].every((element) => element?.closest("[data-repeats]"));
    return isNew || (isSecond && !repeats);
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  addEventListener(
    "click",
    (press) => {
      const target = /** @type {Element} */ (press.target);
      // A label passes its press on to its field.
      const isPassedOn = target !== pressed(taken) && pressed(taken)?.closest("label")?.control === target;
      if (isPassedOn || !isStray(press, target)) return void (taken = press);
      press.preventDefault();
      press.stopPropagation();
    },
    true,
  );
}

/** @param {MouseEvent | undefined} press */
function pressed(press) {
  return /** @type {Element | undefined} */ (press?.target);
}
