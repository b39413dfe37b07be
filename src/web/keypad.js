// Two ways to enter a ball. Which balls are legal comes from the API's `next`.

import { allow, button, counted, div, range, span } from "./dom.js";
import { triangle } from "./sheet.js";

/** @import { Entry, Next } from "./types.js" */

/** @typedef {{ key: string, name: string, entry: Entry, fits: (next: Next) => boolean }} Key */

/** @type {Key[]} */
const KEYS = [
  ...range(1, 9).map((pins) => ({
    key: String(pins),
    name: String(pins),
    entry: pins,
    fits: (/** @type {Next} */ next) => pins < next.pins_standing,
  })),
  { key: "–", name: "Miss", entry: 0, fits: () => true },
  { key: "G", name: "Gutter", entry: "G", fits: () => true },
  { key: "F", name: "Foul", entry: "F", fits: () => true },
  { key: "/", name: "Spare", entry: "/", fits: (next) => !next.new_rack },
  { key: "X", name: "Strike", entry: "X", fits: (next) => next.new_rack },
];

/** @param {(entry: Entry) => void} onBall @param {AbortSignal} signal */
export function keypad(onBall, signal) {
  const buttons = KEYS.map(({ key, name, entry }) =>
    button(key, () => onBall(entry), { ariaLabel: name, title: name, className: name.toLowerCase() }),
  );

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTyping =
      event.target instanceof Element && event.target.closest("dialog[open], input:not(dialog *), select");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = event.key.toUpperCase().replace(/^[-0]$/, "–");
    const pressed = KEYS.find(({ key }) => key === typed);
    if (!pressed) return;
    event.preventDefault();
    // Typing can outrun the answers, so the API judges it and not the keys on offer.
    onBall(pressed.entry);
  }
  addEventListener("keydown", press, { signal });

  return {
    element: div("keypad", ...buttons),
    /** @param {Next | null} next */
    offer(next) {
      KEYS.forEach((key, index) => allow(buttons[index], next !== null && key.fits(next)));
    },
  };
}

/** @param {(entry: Entry) => void} onBall */
export function pinDeck(onBall) {
  const pins = range(1, 10).map((pin) => button(String(pin), () => toggle(pin), { ariaLabel: `Pin ${pin}` }));
  const enter = button("", () => onBall({ standing }), { className: "primary" });
  /** @type {number[]} */
  let standing = [];
  let rack = "";

  /** @param {number} pin */
  function toggle(pin) {
    choose(range(1, 10).filter((other) => standing.includes(other) !== (other === pin)));
  }

  /** @param {number[]} chosen */
  function choose(chosen) {
    standing = chosen;
    pins.forEach((pin, index) => (pin.ariaPressed = String(standing.includes(index + 1))));
    enter.textContent = standing.length
      ? `Enter: ${counted(standing.length, "pin")} left`
      : "Enter: all down";
  }

  return {
    element: div(
      "deck",
      triangle((pin) => pins[pin - 1]),
      div("stack", span("hint", "Tap the pins left standing."), enter),
    ),
    /** @param {Next | null} next */
    offer(next) {
      const isSameBall = JSON.stringify(next) === rack;
      rack = JSON.stringify(next);
      pins.forEach((pin, index) => allow(pin, next !== null && (next.standing?.includes(index + 1) ?? true)));
      allow(enter, next !== null);
      choose(isSameBall ? standing : []);
    },
  };
}
