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

/** @type {{ key: string, name: string, entry: RollEntry }[]} */
const KEYS = [
  ...range(1, 9).map((pins) => ({ key: String(pins), name: String(pins), entry: pins })),
  { key: "–", name: "Miss", entry: 0 },
  { key: "G", name: "Gutter", entry: "G" },
  { key: "F", name: "Foul", entry: "F" },
  { key: "/", name: "Spare", entry: "/" },
  { key: "X", name: "Strike", entry: "X" },
];

/** @param {NextBall} next @param {RollEntry} roll */
export function pinsOf(next, roll) {
  if (typeof roll === "number") return roll;
  if (typeof roll === "object") return next.pins_standing - (roll.standing?.length ?? 0);
  return roll === "X" || roll === "/" ? next.pins_standing : 0;
}

/** Whether a ball from the keypad or the pin deck can have happened. @param {NextBall} next @param {RollEntry} roll */
export function fits(next, roll) {
  if (roll === "X") return next.new_rack;
  if (roll === "/") return !next.new_rack;
  const left = (typeof roll === "object" && roll.standing) || [];
  const pins = pinsOf(next, roll);
  return pins >= 0 && pins <= next.pins_standing && left.every((pin) => next.standing?.includes(pin) ?? true);
}

/** The label on the key that enters a ball. @param {RollEntry} entry */
export function keyOf(entry) {
  return KEYS.find((other) => other.entry === entry)?.key ?? "";
}

/** @param {Offer} next @param {(entry: RollEntry) => void} onBall @param {(entry: RollEntry) => void} [onMisfit] for a dead key */
export function keypad(next, onBall, onMisfit) {
  const keys = KEYS.map(({ key, name, entry }) =>
    button(key, () => onBall(entry), {
      isAllowed: next === "unknown" || (next !== null && fits(next, entry)),
      onRefused: () => onMisfit?.(entry),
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
  // A list that was used with a pointer would keep the keyboard, and take the next ball for a choice.
  let isPointing = false;
  for (const type of ["pointerdown", "keydown"])
    listen(window, type, () => (isPointing = type !== "keydown"), signal);
  listen(window, "change", ({ target }) => isPointing && target.matches("select") && target.blur(), signal);
}
