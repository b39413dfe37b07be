// Text that wraps, and then shrinks, until all of it is inside a box whose size the styles fix.

import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

const SMALLEST_PX = 7;
/** Smaller than this, a long word is easier to read in pieces. */
const SMALLEST_UNBROKEN_PX = 13;

const boxes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) fit(target);
    else boxes.unobserve(target);
  }
});

/** @param {string} selector the box, as for `h` @param {Child[]} text */
export function fitted(selector, ...text) {
  // Other text gets a new box, which the observer then measures.
  const props = { key: JSON.stringify(text), ref: (/** @type {Element} */ box) => boxes.observe(box) };
  return h(`${selector}.fitted`, props, h("span", {}, ...text));
}

/** @param {Element} box */
function fit(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  const largest = parseFloat(getComputedStyle(box).fontSize);
  /** @param {string} overflowWrap @param {number} smallest */
  function shrink(overflowWrap, smallest) {
    for (let size = largest; size >= smallest; size = Math.ceil(size) - 1) {
      // As variables, they can be overruled by styles that let the box grow instead.
      text.style.setProperty("--fitted-wrap", overflowWrap);
      text.style.setProperty("--fitted-size", `${size}px`);
      // The two widths are rounded separately, so they can differ by a pixel.
      if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth + 1) return true;
    }
    return false;
  }
  if (!shrink("normal", SMALLEST_UNBROKEN_PX)) shrink("anywhere", SMALLEST_PX);
}
