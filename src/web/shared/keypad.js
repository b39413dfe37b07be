// Enters a ball by its mark. Which balls are legal comes from the API's `next`.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { range } from "./util.js";
import { listen } from "./view.js";

/** @import { NextBall, RollEntry } from "api-types" */

/**
 * The ball to enter, or `null` if there is none. While the API has yet to say, it is `"unknown"`,
 * and every key is offered so that none is lost.
 * @typedef {NextBall | null | "unknown"} Offer
 */

/** @type {{ key: string, name: string, entry: RollEntry, fits: (next: NextBall) => boolean }[]} */
const KEYS = [
  ...range(1, 9).map((pins) => ({
    key: String(pins),
    name: String(pins),
    entry: pins,
    fits: (/** @type {NextBall} */ next) => pins < next.pins_standing,
  })),
  { key: "–", name: "Miss", entry: 0, fits: () => true },
  { key: "G", name: "Gutter", entry: "G", fits: () => true },
  { key: "F", name: "Foul", entry: "F", fits: () => true },
  { key: "/", name: "Spare", entry: "/", fits: (next) => !next.new_rack },
  { key: "X", name: "Strike", entry: "X", fits: (next) => next.new_rack },
];

/** The label on the key that enters a ball. @param {RollEntry} entry */
export function keyOf(entry) {
  return KEYS.find((other) => other.entry === entry)?.key ?? "";
}

/** @param {Offer} next @param {(entry: RollEntry) => void} onBall */
export function keypad(next, onBall) {
  const keys = KEYS.map(({ key, name, entry, fits }) =>
    button(key, () => onBall(entry), {
      isAllowed: next === "unknown" || (next !== null && fits(next)),
      class: entry === "X" ? "strike" : entry === "/" && "spare",
      title: name,
      "aria-label": name,
    }),
  );
  return h("div.keypad", {}, ...keys);
}

/**
 * The same keys on a keyboard. Typing can outrun the answers, so every key is passed on.
 * @param {(entry: RollEntry) => void} onBall @param {AbortSignal} signal
 */
export function listenForBalls(onBall, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.target instanceof Element && event.target.closest("input, select")) return;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = event.key.toUpperCase().replace(/^[-0]$/, "–");
    const pressed = KEYS.find(({ key }) => key === typed);
    if (!pressed) return;
    event.preventDefault();
    onBall(pressed.entry);
  }
  listen(window, "keydown", press, signal);
}
