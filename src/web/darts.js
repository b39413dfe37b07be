// The darts playground.

import { call, inOrder } from "./api.js";
import { allow, button, div, el, field, fill, marksInput, range, span } from "./dom.js";
import { clearErrors, curlPanel, errorSlot, showError } from "./feedback.js";

/** @import { Answer, Darts, Throw } from "./types.js" */

const PATH = "darts/score";
const ZONES = { single: ["S", "¹"], double: ["D", "²"], triple: ["T", "³"] };
const AWARDS = { star: "*", oops: "#" };

export function dartsView() {
  /** @type {Darts} */
  let game = { total: 0, complete: false, throws: [] };
  /** @type {number | null} The points of a throw that still needs its zone. */
  let aimed = null;
  const queue = inOrder();
  const errors = { taps: errorSlot(), marks: errorSlot() };

  /** @param {(throws: string[]) => string[]} edit */
  const tap = (edit) => queue(() => score(edit(game.throws.map(written)).join(""), errors.taps));
  const points = range(0, 10).map((value) => button(String(value), () => aim(value)));
  const zones = ["Single", "Double", "Triple"].map((zone) =>
    button(zone, () => {
      const thrown = `${aimed}${zone[0]}`;
      aim(null);
      tap((throws) => [...throws, thrown]);
    }),
  );
  const awards = [
    button("Star *", () => tap((throws) => [...throws, AWARDS.star])),
    button("Oops #", () => tap((throws) => [...throws, AWARDS.oops])),
  ];
  const undo = button("Undo", () => tap((throws) => throws.slice(0, -1)));
  const restart = button("New game", () => tap(() => []));
  const marks = marksInput("1S2D*3T");
  marks.oninput = () => queue(() => score(marks.value, errors.marks));

  const summary = el("div", { className: "summary", role: "status" });
  const rows = el("tbody");
  const curl = curlPanel();

  /** @param {number | null} value */
  function aim(value) {
    aimed = value;
    points.forEach((key, index) => {
      key.ariaPressed = String(index === aimed);
      allow(key, !game.complete);
    });
    zones.forEach((key) => allow(key, aimed !== null && !game.complete));
    awards.forEach((key) => allow(key, aimed === null && game.throws.at(-1)?.award === null));
    [undo, restart].forEach((key) => allow(key, game.throws.length > 0));
  }

  /** @param {string} text @param {HTMLElement} slot */
  async function score(text, slot) {
    /** @type {Answer<Darts>} */
    const answer = await call("POST", PATH, { body: { marks: text } });
    clearErrors(view);
    if (!answer.ok) return showError(slot, answer.problem, text);
    game = answer.value;
    if (slot === errors.taps) marks.value = text;
    const state = game.complete ? "Final score" : `Throw ${game.throws.length + 1} is next.`;
    fill(summary, span("figure", String(game.total)), span("hint", state));
    fill(rows, ...range(1, 3).map((number) => row(number, game.throws.at(number - 1))));
    curl.show(PATH, { marks: text });
    aim(aimed);
  }

  const headings = ["Throw", "Mark", "Base", "Awards", "Score", "Total"].map((text) => el("th", {}, text));
  const view = div(
    "playground",
    div(
      "columns",
      div(
        "card",
        summary,
        el("table", {}, el("thead", {}, el("tr", {}, ...headings)), rows),
        field("Or type the throws", marks),
        errors.marks,
      ),
      div(
        "card",
        el("h2", {}, "Tap the points"),
        div("keypad points", ...points),
        el("h2", {}, "Then the zone, and any award"),
        div("row even", ...zones),
        div("row even", ...awards),
        errors.taps,
        div("row", undo, restart),
      ),
    ),
    curl.element,
  );
  tap(() => []);
  return view;
}

/** @param {Throw} thrown */
function written({ points, zone, award }) {
  return `${points}${ZONES[zone][0]}${award ? AWARDS[award] : ""}`;
}

/** @param {number} number @param {Throw | undefined} thrown */
function row(number, thrown) {
  const cells = thrown
    ? [
        written(thrown),
        `${thrown.points}${ZONES[thrown.zone][1]} = ${thrown.base}`,
        `× ${thrown.multiplier}`,
        thrown.score,
        thrown.running_total,
      ]
    : Array(5).fill("");
  return el("tr", {}, ...[number, ...cells].map((cell) => el("td", {}, String(cell))));
}
