// The board on screen, which is pointed at with a mouse, a finger or the arrow keys.

import { h } from "../shared/dom.js";
import { memoize, range, sameFields } from "../shared/util.js";
import { sizeOf } from "./board.js";
import { drawBoard, drawPath } from "./canvas.js";
import { currentPlay, dragTool, moveCursor, useTool } from "./state.js";

/** @import { Cell } from "api-types" */
/** @import { Leg } from "./path.js" */
/** @import { State } from "./state.js" */
/** @typedef {import("../shared/view.js").Send<State>} Send */

export const DARK = matchMedia("(prefers-color-scheme: dark)");

const ARROWS = new Map([
  ["ArrowUp", { down: -1, right: 0 }],
  ["ArrowLeft", { down: 0, right: -1 }],
  ["ArrowDown", { down: 1, right: 0 }],
  ["ArrowRight", { down: 0, right: 1 }],
]);
const LABEL = "Pinball board. Move with the arrow keys, and press Enter to use the tool.";
const MOST_NUMBERS = 12;

// A canvas is drawn only when it has something new to show. Another colour scheme gets new canvases.
const showBoard = memoize(drawBoard);
const showPath = memoize(drawPath);

/** @param {State} state @param {Leg[]} legs @param {Send} send */
export function table(state, legs, send) {
  const { rows } = state.input;
  const size = sizeOf(rows);
  const answer = currentPlay(state)?.answer;
  const fault = answer && !answer.ok ? answer.problem : null;
  return h(
    "div.table",
    { style: `--rows: ${size.rows}; --cols: ${size.cols}` },
    h("svg.ruler.cols", { "aria-hidden": true }, ...numbers(size.cols, size, (x) => ({ x, y: "50%" }))),
    h("svg.ruler.rows", { "aria-hidden": true }, ...numbers(size.rows, size, (y) => ({ x: "50%", y }))),
    h(
      "div.board",
      { tabindex: 0, role: "application", "aria-label": LABEL, ...handlers(state, send) },
      h("canvas", { key: DARK.matches, ref: (canvas) => showBoard(canvas, rows) }),
      h("canvas", { key: DARK.matches, ref: (canvas) => showPath(canvas, rows, legs) }),
      outline("cursor", state.cursor),
      typeof fault?.row === "number" &&
        typeof fault.col === "number" &&
        outline("fault", { row: fault.row, col: fault.col }),
    ),
  );
}

/**
 * The numbers along one side, thinned out to round ones on a large board.
 * @param {number} count @param {{ rows: number, cols: number }} size
 * @param {(offset: string) => { x: string, y: string }} place
 */
function numbers(count, { rows, cols }, place) {
  const least = Math.max(rows, cols) / MOST_NUMBERS;
  const step = [1, 2, 5, 10, 20, 50, 100].find((round) => round >= least) ?? Math.ceil(least);
  return range(0, Math.floor((count - 1) / step)).map((index) =>
    h("text", place(`${(100 * (index * step + 0.5)) / count}%`), index * step),
  );
}

/** @param {string} kind @param {Cell} cell */
function outline(kind, { row, col }) {
  return h(`div.outline.${kind}`, { style: `--row: ${row}; --col: ${col}` });
}

/** @param {State} state @param {Send} send */
function handlers({ input, cursor }, send) {
  /** @typedef {PointerEvent & { currentTarget: Element }} BoardEvent */

  /** @param {BoardEvent} event */
  function cellAt({ currentTarget, clientX, clientY }) {
    const box = currentTarget.getBoundingClientRect();
    const { rows, cols } = sizeOf(input.rows);
    return {
      row: Math.floor(((clientY - box.top) / box.height) * rows),
      col: Math.floor(((clientX - box.left) / box.width) * cols),
    };
  }

  /** @param {BoardEvent} event */
  const use = (event) => send((now) => useTool(moveCursor(now, cellAt(event))));

  return {
    /** @param {BoardEvent} event */
    onpointerdown(event) {
      if (event.pointerType !== "mouse" || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      use(event);
    },
    /** @param {BoardEvent} event */
    onpointermove(event) {
      const cell = cellAt(event);
      if (event.pointerType !== "mouse" || sameFields(cell, cursor)) return;
      const isDrag = event.currentTarget.hasPointerCapture(event.pointerId);
      send((now) => (isDrag ? dragTool(moveCursor(now, cell)) : moveCursor(now, cell)));
    },
    /**
     * A finger acts when it lifts. One that scrolls the page is cancelled instead.
     * @param {BoardEvent} event
     */
    onpointerup(event) {
      if (event.pointerType !== "mouse") use(event);
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      const arrow = ARROWS.get(event.key);
      if (arrow) send(moveCursor, { row: cursor.row + arrow.down, col: cursor.col + arrow.right });
      else if (event.key === "Enter" || event.key === " ") send(useTool);
      else return;
      event.preventDefault();
    },
  };
}
