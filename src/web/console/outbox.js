// The balls that this device has yet to send, and notices of those that it could not. Each has an
// entry of its own in `localStorage`, so that two tabs never overwrite each other's.

import { ifAllowed } from "../shared/saving.js";

/** @import { RollEntry } from "api-types" */
/** @import { Places, Turn } from "./turns.js" */

/**
 * @typedef {object} Ball
 * @property {string} key its `Idempotency-Key`
 * @property {number} order
 * @property {string} game the game's own id
 * @property {string} link the id that it was entered through, which may be a lane's
 * @property {string} token
 * @property {number | null} lane
 * @property {RollEntry} roll
 * @property {Turn | null} turn fixed before the ball is first sent, so every try is the same request
 * @property {Places} places where everybody stood just before it, as far as is known
 * @property {Pick<Ball, "turn" | "roll">} [after] the ball before it, which places one that has no turn
 * @property {boolean} [isWithdrawn] Undo was pressed when it may already have been saved
 */

/**
 * A ball that was set aside, with the ones behind it.
 * @typedef {object} Notice
 * @property {string} key
 * @property {number} order
 * @property {Ball[]} balls
 * @property {string} outcome what became of the first, and why
 * @property {boolean} canRetry
 */

/** @type {Shelf<Ball>} */
export const balls = shelf("alley/ball/");
/** @type {Shelf<Notice>} */
export const notices = shelf("alley/notice/");

/**
 * The balls that go to one game in order.
 * @param {Ball[]} all @param {{ game: string, token: string }} line
 */
export function inLine(all, { game, token }) {
  return all.filter((ball) => ball.game === game && ball.token === token);
}

/**
 * @template Item
 * @typedef {object} Shelf
 * @property {() => Item[]} all oldest first
 * @property {(item: Item) => void} put
 * @property {(item: Item) => void} remove
 * @property {() => boolean} isSafe whether everything on it would survive a reload
 */

/**
 * @template {{ key: string, order: number }} Item
 * @param {string} prefix
 * @returns {Shelf<Item>}
 */
function shelf(prefix) {
  /** What storage refused, because it is full or turned off. @type {Map<string, Item>} */
  const inMemory = new Map();
  /** @returns {Item[]} */
  const stored = () =>
    Object.entries(localStorage)
      .filter(([name]) => name.startsWith(prefix))
      .map(([, json]) => JSON.parse(json));
  return {
    all() {
      const kept = (ifAllowed(stored) ?? []).filter(({ key }) => !inMemory.has(key));
      return [...kept, ...inMemory.values()].sort((a, b) => a.order - b.order || a.key.localeCompare(b.key));
    },
    put(item) {
      inMemory.set(item.key, item);
      ifAllowed(() => {
        localStorage.setItem(prefix + item.key, JSON.stringify(item));
        inMemory.delete(item.key);
      });
    },
    remove({ key }) {
      inMemory.delete(key);
      ifAllowed(() => localStorage.removeItem(prefix + key));
    },
    isSafe: () => inMemory.size === 0,
  };
}
