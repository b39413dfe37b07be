// A board as rows of cells: read from text, written back, painted and made up.

import { last, range } from "../shared/util.js";

/** @import { Cell } from "api-types" */

/** @typedef {(number | string)[][]} Rows As typed, so a cell may be anything until the API has seen it. */

export const FIRST_WORMHOLE = 6;

/**
 * A row is a line, or a JSON list. Anything that is not a number goes on to the API, to be refused.
 * @param {string} text
 * @returns {Rows}
 */
export function parse(text) {
  const lines = text.includes("[")
    ? text.slice(text.indexOf("["), text.lastIndexOf("]") + 1).split("]")
    : text.split("\n");
  const rows = lines.map((line) => line.split(/[\s,;[]+/).filter(Boolean)).filter((words) => words.length);
  const cell = (/** @type {string} */ word) => (/^-?\d+(\.0+)?$/.test(word) ? Number(word) : word);
  return withoutSizeLine(rows.map((words) => words.map(cell)));
}

/**
 * The puzzle's input starts a board with its size, and a file of one board with a 1 before that.
 * @param {Rows} rows
 */
function withoutSizeLine(rows) {
  const width = last(rows)?.length;
  const start = rows.findIndex((row) => row.length === width);
  const height = rows.length - start;
  const heading = rows.slice(0, start).flat().join(" ");
  const sizes = [`${height} ${width}`, ...(height === width ? [`${width}`, `1 ${width}`] : [])];
  return sizes.includes(heading) ? rows.slice(start) : rows;
}

/** @param {Rows} rows */
export function write(rows) {
  return rows.map((cells) => cells.join(" ")).join("\n");
}

/** @param {Rows} rows */
export function sizeOf(rows) {
  return { rows: Math.max(1, rows.length), cols: rows.reduce((most, row) => Math.max(most, row.length), 1) };
}

/**
 * The same rows if nothing changes.
 * @param {Rows} rows @param {Cell} at @param {number} brush
 */
export function painted(rows, at, brush) {
  const old = rows[at.row]?.[at.col];
  const cell = brush === FIRST_WORMHOLE ? freeWormhole(rows) : brush;
  if (old === undefined || cell === undefined || cell === old) return rows;
  return rows.map((cells, row) =>
    row === at.row ? cells.map((other, col) => (col === at.col ? cell : other)) : cells,
  );
}

/**
 * A number that waits for its twin, or else one not yet used.
 * @param {Rows} rows
 */
function freeWormhole(rows) {
  const cells = rows.flat();
  const used = (/** @type {number} */ times) =>
    range(FIRST_WORMHOLE, 10).find((number) => cells.filter((cell) => cell === number).length === times);
  return used(1) ?? used(0);
}

/** @param {number} side */
export function emptyBoard(side) {
  return range(1, side).map(() => range(1, side).map(() => 0));
}

/** @param {number} side */
export function randomBoard(side) {
  const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
  // Mostly triangles, which make for longer paths than squares.
  const cells = range(1, side * side).map(() => (Math.random() < 0.28 ? 1 + below(4.3) : 0));
  const holes = side < 10 ? [6, 6] : [6, 6, 7, 7, -1];
  const places = new Set();
  while (places.size < holes.length) places.add(below(cells.length));
  [...places].forEach((place, index) => (cells[place] = holes[index]));
  return range(0, side - 1).map((row) => cells.slice(row * side, (row + 1) * side));
}
