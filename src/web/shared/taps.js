// Drops the presses that nobody meant: the second half of a double tap, and a touch that lands on a
// control which has only just appeared or changed, and so was aimed at the old screen.
//
// Inside an element with `data-repeats`, such as a row of digits, both halves of a double tap count.

import { changedAt } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 40;
/** Nobody reads a control and touches it sooner than this. */
const REACTION_MS = 250;

export function guardTaps() {
  /** The kind of pointer that went down, until its click comes. @type {string | null} */
  let pointer = null;
  let taken = { time: -Infinity, x: 0, y: 0, repeats: false };

  /** @param {MouseEvent} click */
  function judge(click) {
    const kind = pointer;
    pointer = null;
    // The keyboard made this click, or a label passed it on to its field.
    if (kind === null || click.detail === 0) return;

    const target = /** @type {Element} */ (click.target);
    const repeats = target.closest("[data-repeats]") !== null;
    const press = { time: click.timeStamp, x: click.clientX, y: click.clientY, repeats };
    // A mouse counts its own double clicks. A finger or a pen may not: iOS counts each tap as the first.
    const isTouch = kind !== "mouse";
    const isSecond =
      (isTouch || click.detail > 1) &&
      press.time - taken.time < DOUBLE_TAP_MS &&
      Math.hypot(press.x - taken.x, press.y - taken.y) < FINGER_PX;
    const isNew = isTouch && press.time - changedAt(target.closest("button, a") ?? target) < REACTION_MS;
    if (isNew || (isSecond && !(repeats && taken.repeats))) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      taken = press;
    }
  }

  addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
  addEventListener("click", judge, true);
}
