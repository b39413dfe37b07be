// The pinball playground.

import { call } from "./api.js";
import { button, choice, div, el, field, range, span } from "./dom.js";
import { clearErrors, curlPanel, errorSlot, showError } from "./feedback.js";
import { pinballTable } from "./table.js";

/** @import { Answer, Play, Spot } from "./types.js" */
/** @import { Rows } from "./board.js" */

/** @typedef {{ glyph: string, name: string, direction?: string, cell?: number }} Tool */

const FIRST_WORMHOLE = 6;

/** @type {Tool[]} */
const LAUNCHERS = Object.entries({ right: "→", down: "↓", left: "←", up: "↑" }).map(([direction, glyph]) => ({
  glyph,
  name: `Launch ${direction}`,
  direction,
}));

/** @type {Tool[]} */
const BRUSHES = [
  ...[..."◣◤◥◢■"].map((glyph, index) => ({ glyph, name: `Block ${index + 1}`, cell: index + 1 })),
  { glyph: "◎", name: "Wormhole", cell: FIRST_WORMHOLE },
  { glyph: "●", name: "Black hole", cell: -1 },
  { glyph: "·", name: "Erase", cell: 0 },
];

/** @param {AbortSignal} signal */
export function pinballView(signal) {
  /** @type {Rows} */
  let board = [];
  let tool = LAUNCHERS[0];
  // Raised by every edit and request, so that an answer to an older one is dropped.
  let turn = 0;
  const errors = { board: errorSlot(), text: errorSlot() };
  const [figure, story] = [span("figure"), el("span", { className: "hint", role: "status" })];
  const table = pinballTable(useTool, signal);
  const curl = curlPanel();
  const size = choice(["6", "12", "20", "50", "100"].map((side) => [side, side]));
  size.value = "12";
  const text = el("textarea", { className: "code", rows: 4, wrap: "off", spellcheck: false });
  text.oninput = () => {
    setBoard(parse(text.value), false);
    return send("pinball/max", { board }, errors.text);
  };

  const tools = new Map(
    [...LAUNCHERS, ...BRUSHES].map((each) => [
      each,
      button(each.glyph, () => pick(each), { ariaLabel: each.name, title: each.name }),
    ]),
  );

  /** @param {Tool} picked */
  function pick(picked) {
    tool = picked;
    tools.forEach((key, each) => (key.ariaPressed = String(each === tool)));
    table.element.classList.toggle("painting", !tool.direction);
  }

  /** @param {Spot} at @param {boolean} isDrag */
  function useTool(at, isDrag) {
    const { direction, cell } = tool;
    if (isDrag && (direction || cell === FIRST_WORMHOLE)) return;
    if (direction) return send("pinball/play", { board, start: { ...at, direction } }, errors.board);
    const painted = cell === FIRST_WORMHOLE ? freeWormhole(board) : cell;
    setBoard(
      board.map((cells, row) =>
        cells.map((old, col) => (row === at.row && col === at.col ? (painted ?? old) : old)),
      ),
    );
  }

  /** @param {Rows} rows */
  function setBoard(rows, rewriteText = true) {
    [board, turn] = [rows, turn + 1];
    if (rewriteText) text.value = board.map((cells) => cells.join(" ")).join("\n");
    [figure.textContent, story.textContent] = ["–", "Find the best start, or launch from a cell."];
    clearErrors(view);
    table.show(board);
    curl.show("pinball/max", { board });
  }

  /** @param {string} path @param {object} body @param {HTMLElement} slot */
  async function send(path, body, slot) {
    const own = ++turn;
    /** @type {Answer<Play>} */
    const answer = await call("POST", path, { body });
    if (own !== turn || signal.aborted) return;
    clearErrors(view);
    if (!answer.ok) return showError(slot, answer.problem);
    const play = answer.value;
    curl.show(path, body);
    story.textContent = told(play);
    table.run(play, (score) => (figure.textContent = String(score ?? play.max_score ?? play.score)));
  }

  const search = () => send("pinball/max", { board }, errors.board);
  const shuffle = () => {
    setBoard(randomBoard(Number(size.value)));
    return search();
  };
  const clear = () => setBoard(emptyBoard(Number(size.value)));
  const palette = (/** @type {Tool[]} */ some) =>
    div("keypad tools", ...some.map((each) => tools.get(each) ?? null));
  const view = div(
    "playground",
    div(
      "columns wide-first",
      div("card", div("summary", figure, story), errors.board, table.element),
      div(
        "card",
        button("Find the best start", search, { className: "primary" }),
        el("h2", {}, "Launch from a cell"),
        palette(LAUNCHERS),
        el("h2", {}, "Paint"),
        palette(BRUSHES),
        div("row", field("Size", size), button("Random", shuffle), button("Clear", clear)),
        field("Or paste rows of numbers, or JSON", text),
        errors.text,
      ),
    ),
    curl.element,
  );
  size.onchange = shuffle;
  pick(tool);
  shuffle();
  return view;
}

/** @param {Play} play */
function told({ start, end, max_score }) {
  if (!start) return "There is no empty cell to start from.";
  const ending = end === "returned" ? "back to the start" : "into a black hole";
  return `${max_score === undefined ? "From" : "Best: from"} row ${start.row}, column ${start.col}, going ${start.direction}, ${ending}.`;
}

/**
 * A row is a line, or a JSON list. Anything that is not a number goes on to the API, to be refused.
 * @param {string} text
 * @returns {Rows}
 */
function parse(text) {
  const lines = text.includes("[")
    ? text.slice(text.indexOf("["), text.lastIndexOf("]") + 1).split("]")
    : text.split("\n");
  const rows = lines.map((line) => line.split(/[\s,;[]+/).filter(Boolean)).filter((words) => words.length);
  return rows.map((words) => words.map((word) => (/^-?\d+(\.0+)?$/.test(word) ? Number(word) : word)));
}

/**
 * A number that waits for its twin, or else one not yet used.
 * @param {Rows} board
 */
function freeWormhole(board) {
  const used = (/** @type {number} */ times) =>
    range(FIRST_WORMHOLE, 10).find(
      (number) => board.flat().filter((cell) => cell === number).length === times,
    );
  return used(1) ?? used(0);
}

/** @param {number} side */
function emptyBoard(side) {
  return range(1, side).map(() => range(1, side).map(() => 0));
}

/** @param {number} side */
function randomBoard(side) {
  const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
  // Mostly triangles, which make for longer paths than squares.
  const cells = range(1, side * side).map(() => (Math.random() < 0.28 ? 1 + below(4.3) : 0));
  const holes = side < 10 ? [6, 6] : [6, 6, 7, 7, -1];
  const places = new Set();
  while (places.size < holes.length) places.add(below(cells.length));
  [...places].forEach((place, index) => (cells[place] = holes[index]));
  return range(0, side - 1).map((row) => cells.slice(row * side, (row + 1) * side));
}
