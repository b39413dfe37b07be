// The pinball table: a board that can be pointed at, by pointer or arrow keys, and a ball that runs.

import { drawBoard, drawPath, legsOf, sizeOf } from "./board.js";
import { div, el } from "./dom.js";

/** @import { Play, Spot } from "./types.js" */
/** @import { Rows } from "./board.js" */

const ARROWS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowDown", [1, 0]],
  ["ArrowRight", [0, 1]],
]);
const MS_PER_CELL = 90;
const LONGEST_RUN_MS = 8000;

/**
 * @param {(at: Spot, isDrag: boolean) => void} onCell
 * @param {AbortSignal} signal
 */
export function pinballTable(onCell, signal) {
  /** @type {Rows} */
  let rows = [];
  let size = sizeOf(rows);
  let cursor = { row: 0, col: 0 };
  let frame = 0;
  const [board, trail, marker] = [el("canvas"), el("canvas"), div("cursor")];
  const ariaLabel = "Pinball board. Move with the arrow keys, and press Enter to use the tool.";
  const element = el(
    "div",
    { className: "table", tabIndex: 0, role: "application", ariaLabel },
    board,
    trail,
    marker,
  );

  /** @param {number} row @param {number} col */
  function moveTo(row, col) {
    const within = (/** @type {number} */ value, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, Math.floor(value)));
    cursor = { row: within(row, size.rows), col: within(col, size.cols) };
    for (const [name, value] of Object.entries({ ...size, ...cursor }))
      element.style.setProperty(`--${name}`, String(value));
  }

  element.onpointerdown = element.onpointermove = (event) => {
    const [before, box] = [cursor, board.getBoundingClientRect()];
    moveTo(
      ((event.clientY - box.top) / box.height) * size.rows,
      ((event.clientX - box.left) / box.width) * size.cols,
    );
    const isDrag = event.type === "pointermove";
    if (event.buttons === 1 && (!isDrag || cursor.row !== before.row || cursor.col !== before.col))
      onCell(cursor, isDrag);
  };
  element.onkeydown = (event) => {
    const arrow = ARROWS.get(event.key);
    if (arrow) moveTo(cursor.row + arrow[0], cursor.col + arrow[1]);
    else if (event.key === "Enter" || event.key === " ") onCell(cursor, false);
    else return;
    event.preventDefault();
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawBoard(board, rows), {
    signal,
  });
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  return {
    element,
    /** @param {Rows} next */
    show(next) {
      [rows, size] = [next, sizeOf(next)];
      cancelAnimationFrame(frame);
      drawBoard(board, rows);
      drawPath(trail, size, [], 0);
      moveTo(cursor.row, cursor.col);
    },
    /** @param {Play} play @param {(score: number | null) => void} onScore given `null` at the end */
    run(play, onScore) {
      const legs = legsOf(play);
      const length = legs.reduce((sum, leg) => sum + leg.length, 0);
      const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const [start, ms] = [performance.now(), isStill ? 0 : Math.min(length * MS_PER_CELL, LONGEST_RUN_MS)];
      const draw = () => {
        const elapsed = performance.now() - start;
        const score = drawPath(trail, size, legs, elapsed < ms ? (length * elapsed) / ms : Infinity);
        onScore(elapsed < ms ? score : null);
        if (elapsed < ms) frame = requestAnimationFrame(draw);
      };
      cancelAnimationFrame(frame);
      draw();
    },
  };
}
