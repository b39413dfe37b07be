// Draws a pinball board and a ball's path on canvases, in units of one cell.

import { last } from "../shared/util.js";
import { sizeOf } from "./board.js";

/** @import { Cell } from "api-types" */
/** @import { Rows } from "./board.js" */
/** @import { Leg } from "./path.js" */

/** The outline of each block, by its number. */
const BLOCKS = new Map(
  [
    [1, "M0 0V1H1z"],
    [2, "M0 0V1L1 0z"],
    [3, "M0 0H1V1z"],
    [4, "M1 0V1H0z"],
    [5, "M0 0H1V1H0z"],
  ].map(([number, outline]) => [number, new Path2D(String(outline))]),
);
const WORMHOLES = ["#2f6fd0", "#8a4fc4", "#0b8a70", "#b86a00", "#c83d8d"];
const PIXELS = 1400;

/**
 * Clears the canvas, and fits it to the board.
 * @param {HTMLCanvasElement} canvas @param {{ rows: number, cols: number }} size
 */
function pen(canvas, { rows, cols }) {
  const scale = PIXELS / Math.max(rows, cols);
  canvas.width = Math.ceil(cols * scale);
  canvas.height = Math.ceil(rows * scale);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  const style = getComputedStyle(document.body);
  return { context, pixel: 2 / scale, colour: (/** @type {string} */ name) => style.getPropertyValue(name) };
}

/** @param {CanvasRenderingContext2D} context @param {Cell} at @param {number} radius */
function disc(context, { row, col }, radius) {
  context.beginPath();
  context.arc(col + 0.5, row + 0.5, radius, 0, 2 * Math.PI);
}

/** @param {HTMLCanvasElement} canvas @param {Rows} rows */
export function drawBoard(canvas, rows) {
  const size = sizeOf(rows);
  const { context, pixel, colour } = pen(canvas, size);
  context.fillStyle = colour("--line");
  if (pixel < 0.2) {
    for (let row = 1; row < size.rows; row++) context.fillRect(0, row - pixel / 2, size.cols, pixel);
    for (let col = 1; col < size.cols; col++) context.fillRect(col - pixel / 2, 0, pixel, size.rows);
  }
  context.fillStyle = colour("--block");
  rows.forEach((cells, row) =>
    cells.forEach((cell, col) => {
      if (cell === 0) return;
      context.save();
      context.translate(col, row);
      drawCell(context, cell);
      context.restore();
    }),
  );
}

/** @param {CanvasRenderingContext2D} context @param {unknown} cell */
function drawCell(context, cell) {
  const block = typeof cell === "number" && BLOCKS.get(cell);
  if (block) return context.fill(block);
  const wormhole = typeof cell === "number" && WORMHOLES[cell - 6];
  disc(context, { row: 0, col: 0 }, 0.38);
  context.strokeStyle = context.fillStyle;
  context.lineWidth = 0.06;
  context.fillStyle = cell === -1 ? "#000" : wormhole || "#d00";
  context.fill();
  if (cell === -1) return context.stroke();
  context.scale(0.01, 0.01);
  Object.assign(context, { fillStyle: "#fff", font: "bold 42px sans-serif", textAlign: "center" });
  context.fillText(wormhole ? String(cell) : "?", 50, 65);
}

/** @param {HTMLCanvasElement} canvas @param {Rows} rows @param {Leg[]} legs */
export function drawPath(canvas, rows, legs) {
  const { context, pixel, colour } = pen(canvas, sizeOf(rows));
  const ball = last(legs)?.to;
  if (!ball) return;
  for (const { from, to } of legs) {
    context.moveTo(from.col + 0.5, from.row + 0.5);
    context.lineTo(to.col + 0.5, to.row + 0.5);
  }
  const radius = Math.max(0.22, 6 * pixel);
  context.strokeStyle = colour("--accent");
  context.fillStyle = colour("--accent");
  context.lineWidth = Math.max(0.07, 2 * pixel);
  context.lineCap = "round";
  context.stroke();
  disc(context, legs[0].from, radius * 1.6);
  context.stroke();
  disc(context, ball, radius);
  context.fill();
}
