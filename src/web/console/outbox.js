// What this device has yet to settle: waiting steps, notices of refused ones, and changes with no answer.
// Each has an entry of its own in `localStorage`, so that two tabs never overwrite each other's.
// A lane's tablet passes from party to party, so a step holds no name, and nothing waits for more than a day.

import { ifAllowed } from "../shared/util.js";
import { placeOf } from "./turns.js";

/** @import { RollEntry } from "api-types" */
/** @import { Pending } from "./changes.js" */
/** @import { Turn } from "./turns.js" */

/**
 * A ball to enter at a place, or to take back from there.
 * @typedef {object} Step
 * @property {string} key its `Idempotency-Key`
 * @property {number} order about the time of its tap
 * @property {string} game the game's own id
 * @property {string} party
 * @property {string} token
 * @property {number | null} lane
 * @property {boolean} isOnPair
 * @property {RollEntry} roll
 * @property {Turn} turn what the screen showed at the tap
 * @property {boolean} [isUndo]
 */

/**
 * A step that was set aside, with those behind it in its line.
 * @typedef {object} Notice
 * @property {string} key
 * @property {number} order
 * @property {Step[]} balls
 * @property {string} outcome what became of the first, and why
 * @property {boolean} canRetry
 */

const KEPT_MS = 24 * 60 * 60 * 1000;

/** @type {Shelf<Step>} */
export const steps = shelf("alley/ball/");
/** @type {Shelf<Notice>} */
export const notices = shelf("alley/notice/");
/** @type {Shelf<Pending>} */
export const changes = shelf("alley/change/");

/** One bowler's steps on one lane must arrive in order. @param {Step} a @param {Step} b */
export function isSameLine(a, b) {
  return a.game === b.game && a.token === b.token && a.lane === b.lane && a.turn.player === b.turn.player;
}

/** The step among `all` that takes back this ball. @param {Step} ball @param {Step[]} all */
export function undoOf(ball, all) {
  const isThere = (/** @type {Step} */ it) => isSameLine(ball, it) && placeOf(it.turn) === placeOf(ball.turn);
  const next = all.slice(all.findIndex(({ key }) => key === ball.key) + 1).find(isThere);
  return !ball.isUndo && next?.isUndo ? next : undefined;
}

/** Without the balls that are taken back again, and the steps that do that. @param {Step[]} all */
export function netOf(all) {
  const undos = all.map((step) => undoOf(step, all));
  return all.filter((step, index) => !undos[index] && !undos.includes(step));
}

/**
 * Turns a step and the rest of its line into a notice, unless another tab has dealt with it.
 * @param {Step} step @param {string} outcome
 */
export function setAside(step, outcome, canRetry = false) {
  const line = steps.all().filter((other) => isSameLine(step, other));
  const first = line.find(({ key }) => key === step.key);
  if (!first) return;
  const balls = [first, ...netOf(line.filter((other) => other !== first))];
  notices.put({ key: step.key, order: Date.now(), balls, outcome, canRetry });
  // From the back, so that none of them is ever first in line.
  line.reverse().forEach(steps.remove);
}

/** What has waited for a day is dropped, but a step first becomes a notice. */
export function expire() {
  const isOld = (/** @type {{ order: number }} */ { order }) => Date.now() - order > KEPT_MS;
  notices.all().filter(isOld).forEach(notices.remove);
  changes.all().filter(isOld).forEach(changes.remove);
  for (const step of steps.all().filter(isOld))
    setAside(step, "has waited for a day, and may not have been saved.", true);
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
      const items = [
        ...(ifAllowed(stored) ?? []).filter(({ key }) => !inMemory.has(key)),
        ...inMemory.values(),
      ];
      return items.sort((a, b) => a.order - b.order || a.key.localeCompare(b.key));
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
