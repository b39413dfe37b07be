// A board as rows of cells: read from text, written back, painted and made up.

import { last, range } from "../shared/util.js";

/** @import { Cell } from "api-types" */

/** @typedef {(number | string)[][]} Rows As typed, so a cell may be anything until the API has seen it. */

export const FIRST_WORMHOLE = 6;

/**
 * The first board in a text.
 * @param {string} text
 */
export function parse(text) {
  return boardsIn(text)[0];
}

/**
 * Anything that is not a number goes on to the API, to be refused.
 * @param {string} text
 * @returns {Rows[]}
 */
export function boardsIn(text) {
  const rows = linesOf(text.replace(/[−–]/g, "-"))
    .map((line) => line.split(/[\s,;[{]+/).filter(Boolean))
    .filter((words) => words.length);
  // Read as one column of numbers, rows such as `003` would be scored as another board.
  const isPacked = rows.every((words) => words.length === 1) && rows.some(([word]) => /^0\d+$/.test(word));
  const cell = (/** @type {string} */ word) => (/^-?\d+(\.0+)?$/.test(word) ? Number(word) : word);
  const cells = rows.map((words) => (isPacked ? (words[0].match(/-?./gu) ?? []) : words).map(cell));
  return puzzleCases(cells) ?? [withoutSizeLine(cells)];
}

/**
 * A row is a line, or a list in brackets or braces. Code around the lists is left out, but not a
 * last row that was cut short.
 * @param {string} text
 */
function linesOf(text) {
  const braces = text.search(/\{\s*\{/);
  const start = braces < 0 ? text.indexOf("[") : braces;
  if (start < 0) return text.split("\n");
  const lists = text.slice(start);
  const lines = lists.split(lists.startsWith("[") ? "]" : "}");
  return /^[\s,]*[[{]/.test(last(lines) ?? "") || lines.length === 1 ? lines : lines.slice(0, -1);
}

/**
 * The puzzle's input file is a count of boards, and then each board under its size.
 * @param {Rows} rows
 */
function puzzleCases(rows) {
  const boards = [];
  let at = 1;
  while (rows[at]?.length === 1) {
    const side = Number(rows[at][0]);
    const board = rows.slice(at + 1, at + 1 + side);
    if (!(side > 1) || board.length !== side || board.some((row) => row.length !== side)) return null;
    boards.push(board);
    at += 1 + side;
  }
  return boards.length && at === rows.length && rows[0].length === 1 ? boards : null;
}

/**
 * The puzzle's input starts a board with its size.
 * @param {Rows} rows
 */
function withoutSizeLine(rows) {
  const width = last(rows)?.length;
  const start = rows.findIndex((row) => row.length === width);
  const height = rows.length - start;
  const heading = rows.slice(0, start).flat().join(" ");
  const sizes = [`${height} ${width}`, ...(height === width ? [`${width}`] : [])];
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
