// What this device has yet to settle: waiting balls, notices of refused ones, and changes with no answer.
// Each has an entry of its own in `localStorage`, so that two tabs never overwrite each other's.
// A lane's tablet passes from party to party, so a ball holds no name, and nothing is kept for more than a day.

import { ifAllowed } from "../shared/util.js";

/** @import { RollEntry } from "api-types" */
/** @import { Pending } from "./changes.js" */
/** @import { Turn } from "./turns.js" */

/**
 * @typedef {object} Ball
 * @property {string} key its `Idempotency-Key`
 * @property {number} order about the time of its tap
 * @property {string} game the game's own id
 * @property {string} party
 * @property {string} link the id that it was entered through, which may be a lane's
 * @property {string} token
 * @property {number | null} lane
 * @property {boolean} isOnPair
 * @property {RollEntry} roll
 * @property {Turn} turn what the screen showed at the tap
 * @property {boolean} [isUnsent] no request has carried it yet
 * @property {boolean} [isWithdrawn] Undo was pressed when it may already have been saved
 */

/**
 * A ball that was set aside, with those behind it in its line.
 * @typedef {object} Notice
 * @property {string} key
 * @property {number} order
 * @property {Ball[]} balls
 * @property {string} outcome what became of the first, and why
 * @property {boolean} canRetry
 */

const KEPT_MS = 24 * 60 * 60 * 1000;

/** @type {Shelf<Ball>} */
export const balls = shelf("alley/ball/");
/** @type {Shelf<Notice>} */
export const notices = shelf("alley/notice/");
/** @type {Shelf<Pending>} */
export const changes = shelf("alley/change/");

/** One bowler's balls on one lane must arrive in order. @param {Ball} a @param {Ball} b */
export function isSameLine(a, b) {
  return a.game === b.game && a.token === b.token && a.lane === b.lane && a.turn.player === b.turn.player;
}

/**
 * Turns a ball and the rest of its line into a notice, unless another tab has dealt with it.
 * @param {Ball} ball @param {string} outcome
 */
export function setAside(ball, outcome, canRetry = false) {
  const line = balls.all().filter((other) => isSameLine(ball, other));
  const first = line.find(({ key }) => key === ball.key);
  if (!first) return;
  const held = [first, ...line.filter((other) => other !== first)];
  notices.put({ key: ball.key, order: ball.order, balls: held, outcome, canRetry });
  // From the back, so that none of them is ever first in line.
  line.reverse().forEach(balls.remove);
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
  /** @param {Item} item */
  function remove({ key }) {
    inMemory.delete(key);
    ifAllowed(() => localStorage.removeItem(prefix + key));
  }
  return {
    all() {
      const items = [
        ...(ifAllowed(stored) ?? []).filter(({ key }) => !inMemory.has(key)),
        ...inMemory.values(),
      ];
      const expired = items.filter(({ order }) => Date.now() - order > KEPT_MS);
      expired.forEach(remove);
      return items
        .filter((item) => !expired.includes(item))
        .sort((a, b) => a.order - b.order || a.key.localeCompare(b.key));
    },
    put(item) {
      inMemory.set(item.key, item);
      ifAllowed(() => {
        localStorage.setItem(prefix + item.key, JSON.stringify(item));
        inMemory.delete(item.key);
      });
    },
    remove,
    isSafe: () => inMemory.size === 0,
  };
}
