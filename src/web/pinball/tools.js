// What a click on the board can do: launch the ball in a direction, or paint a cell.

import { FIRST_WORMHOLE } from "./board.js";

/** @import { Direction } from "api-types" */

/** @typedef {{ glyph: string, name: string } & ({ direction: Direction } | { cell: number })} Tool */

/** @type {Tool[]} */
export const LAUNCHERS = [
  { glyph: "→", name: "Right", direction: "right" },
  { glyph: "↓", name: "Down", direction: "down" },
  { glyph: "←", name: "Left", direction: "left" },
  { glyph: "↑", name: "Up", direction: "up" },
];

/** @type {Tool[]} */
export const BRUSHES = [
  ...[..."◣◤◥◢■"].map((glyph, index) => ({ glyph, name: `Block ${index + 1}`, cell: index + 1 })),
  { glyph: "◎", name: "Wormhole", cell: FIRST_WORMHOLE },
  { glyph: "●", name: "Black hole", cell: -1 },
  { glyph: "·", name: "Erase", cell: 0 },
];
