// A tap that is dropped is worse than one that is doubled, because nobody sees it. So only two kinds
// are ignored: a finger's bounce, and a touch on a control that could not be seen when it was aimed.

import { appearedAt } from "./dom.js";

const BOUNCE_MS = 150;
/** A bounce can land on whatever the first touch put in its place. */
const BOUNCE_PX = 16;
/** Nobody reads a control and touches it sooner than this. */
const REACTION_MS = 250;
/** The slowest double tap, whose first half may have closed a dialog, or pressed a button that is marked `data-once`. */
const DOUBLE_TAP_MS = 500;

export function guardTaps() {
  /** Until its click comes. @type {PointerEvent | null} */
  let pointerDown = null;
  /** @type {{ time: number, x: number, y: number, control: Element, isInDialog: boolean } | null} */
  let taken = null;

  /** @param {MouseEvent} click */
  function judge(click) {
    const down = pointerDown;
    pointerDown = null;
    // The keyboard made this click, or a label passed it on to its field.
    if (down === null || click.detail === 0) return;

    const target = /** @type {Element} */ (click.target);
    const button = target.closest("button, a");
    const isInDialog = target.closest("dialog") !== null;
    const tap = {
      time: click.timeStamp,
      x: click.clientX,
      y: click.clientY,
      control: button ?? target,
      isInDialog,
    };
    const isMouse = down.pointerType === "mouse";
    // A double click is slower than a bounce only in how long the button is held.
    const began = isMouse ? down.timeStamp : tap.time;
    const isOnce =
      (taken?.isInDialog && !isInDialog) ||
      (button?.matches("[data-once]") && taken?.control.matches("[data-once]"));
    const isBounce =
      taken !== null &&
      began - taken.time < (isOnce ? DOUBLE_TAP_MS : BOUNCE_MS) &&
      (button === taken.control || Math.hypot(tap.x - taken.x, tap.y - taken.y) < BOUNCE_PX);
    // What the user has just asked for, somewhere else on the screen, is no surprise.
    const isNew = !target.closest("[data-expected]") && tap.time - appearedAt(tap.control) < REACTION_MS;
    // A mouse counts its own double clicks. A finger or a pen may not: iOS counts each tap as the first.
    const isIgnored = (!isMouse || click.detail > 1) && (isBounce || isNew);
    if (isIgnored) {
      click.preventDefault();
      click.stopPropagation();
      if (!isBounce) target.dispatchEvent(new MouseEvent("ignoredtap", click));
    } else {
      taken = tap;
    }
    if (isIgnored || button?.getAttribute("aria-disabled") === "true") showIgnored(tap);
  }

  addEventListener("pointerdown", (event) => (pointerDown = event), true);
  addEventListener("click", judge, true);
}

/** @param {{ control: Element }} tap */
function showIgnored({ control }) {
  const crossedOut = { outline: "4px dashed var(--ink)", outlineOffset: "-4px", opacity: 1 };
  control.animate([crossedOut, crossedOut], { duration: 500, id: "ignored" });
}
