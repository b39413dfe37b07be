// Draws a pinball board and a ball's path on canvases, in units of one cell.

/** @import { Play, Spot } from "./types.js" */

/** @typedef {unknown[][]} Rows As pasted, so a cell may be anything until the API has seen it. */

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

/** @param {Rows} rows */
export function sizeOf(rows) {
  return { rows: Math.max(1, rows.length), cols: rows.reduce((most, row) => Math.max(most, row.length), 1) };
}

/**
 * Clears the canvas, and fits it to the board.
 * @param {HTMLCanvasElement} canvas @param {{ rows: number, cols: number }} size
 */
function pen(canvas, { rows, cols }) {
  const scale = PIXELS / Math.max(rows, cols);
  [canvas.width, canvas.height] = [Math.ceil(cols * scale), Math.ceil(rows * scale)];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  const style = getComputedStyle(document.body);
  return { context, pixel: 2 / scale, colour: (/** @type {string} */ name) => style.getPropertyValue(name) };
}

/** @param {CanvasRenderingContext2D} context @param {Spot} at @param {number} radius */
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
  [context.strokeStyle, context.lineWidth] = [context.fillStyle, 0.06];
  context.fillStyle = cell === -1 ? "#000" : wormhole || "#d00";
  context.fill();
  if (cell === -1) return context.stroke();
  context.scale(0.01, 0.01);
  Object.assign(context, { fillStyle: "#fff", font: "bold 42px sans-serif", textAlign: "center" });
  context.fillText(wormhole ? String(cell) : "?", 50, 65);
}

/**
 * The straight stretches of a path, each with the score at its end. Where the ball bounces back,
 * it does so from the cell's face.
 * @param {Play} play
 */
export function legsOf({ start, path, end, path_truncated }) {
  if (!start) return [];
  const stops =
    end === "returned" && !path_truncated
      ? [...path, { ...start, hit: "", score: path.at(-1)?.score ?? 0 }]
      : path;
  /** @type {Spot} */
  let from = start;
  return stops.map((stop, index) => {
    const [down, right] = [Math.sign(stop.row - from.row), Math.sign(stop.col - from.col)];
    const after = stops.at(index + 1) ?? stop;
    const bounces =
      stop.hit !== "wormhole" && (after.row - stop.row) * down + (after.col - stop.col) * right < 0;
    const to = bounces ? { row: stop.row - down / 2, col: stop.col - right / 2 } : stop;
    const leg = { from, to, score: stop.score, length: Math.hypot(to.row - from.row, to.col - from.col) };
    from = ("to" in stop && stop.to) || to;
    return leg;
  });
}

/**
 * Draws the first `distance` cells of a path, and gives the score by then.
 * @param {HTMLCanvasElement} canvas @param {{ rows: number, cols: number }} size
 * @param {ReturnType<typeof legsOf>} legs @param {number} distance
 */
export function drawPath(canvas, size, legs, distance) {
  const { context, pixel, colour } = pen(canvas, size);
  if (!legs.length) return 0;
  const start = legs[0].from;
  let [ball, score] = [start, 0];
  for (const { from, to, length, ...leg } of legs) {
    const part = Math.min(1, distance / length);
    ball = { row: from.row + (to.row - from.row) * part, col: from.col + (to.col - from.col) * part };
    context.moveTo(from.col + 0.5, from.row + 0.5);
    context.lineTo(ball.col + 0.5, ball.row + 0.5);
    if (part < 1) break;
    [distance, score] = [distance - length, leg.score];
  }
  const [accent, radius] = [colour("--accent"), Math.max(0.22, 6 * pixel)];
  Object.assign(context, {
    strokeStyle: accent,
    fillStyle: accent,
    lineWidth: Math.max(0.07, 2 * pixel),
    lineCap: "round",
  });
  context.stroke();
  disc(context, start, radius * 1.6);
  context.stroke();
  disc(context, ball, radius);
  context.fill();
  return score;
}
