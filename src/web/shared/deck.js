// Enters a ball by the pins that it left standing.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { counted, range } from "./util.js";

/** @import { RollEntry } from "api-types" */
/** @import { Child } from "./dom.js" */
/** @import { Offer } from "./keypad.js" */

/**
 * @param {Offer} next @param {number[]} standing the pins chosen so far
 * @param {{ onChoose: (standing: number[]) => void, onBall: (entry: RollEntry) => void, onMisfit?: (entry: RollEntry) => void }} handlers
 */
export function pinDeck(next, standing, { onChoose, onBall, onMisfit }) {
  /** @param {number} pin */
  const toggled = (pin) => range(1, 10).filter((other) => standing.includes(other) !== (other === pin));
  /** @param {number} pin */
  const pinButton = (pin) =>
    button(pin, () => onChoose(toggled(pin)), {
      isAllowed: next === "unknown" || (next !== null && (next.standing?.includes(pin) ?? true)),
      onRefused: () => onMisfit?.({ standing: toggled(pin) }),
      "aria-label": `Pin ${pin}`,
      "aria-pressed": standing.includes(pin),
    });
  const label = standing.length ? `Enter: ${counted(standing.length, "pin")} left` : "Enter: all down";
  const fits = next === "unknown" || (next !== null && standing.length <= next.pins_standing);
  return h(
    "div.deck",
    {},
    triangle(pinButton),
    h(
      "div.stack",
      {},
      h("span.hint", {}, "Tap the pins left standing."),
      button(label, () => onBall({ standing }), {
        class: "primary",
        isAllowed: fits,
        onRefused: () => onMisfit?.({ standing }),
      }),
    ),
  );
}

/**
 * The pins in their triangle, back row first.
 * @param {(pin: number) => Child} draw
 */
export function triangle(draw) {
  const rows = [range(7, 10), range(4, 6), range(2, 3), [1]];
  return h("div.triangle", {}, ...rows.map((pins) => h("div", {}, ...pins.map(draw))));
}
