// Which balls a scoreboard cheers. One answer can bring several, as when both lanes of a pair bowl at once.

import { cheer } from "../sheet.js";
import { last } from "../util.js";

/** @import { Game, Player } from "api-types" */

/** @typedef {{ player: number, name: string, words: string, isSmall: boolean }} Cheer */

/** One for each lane of a pair. */
const MOST_AT_ONCE = 2;

/** @param {Cheer} cheer */
export function durationMs({ isSmall }) {
  return isSmall ? 1500 : 2500;
}

/**
 * A strike or a spare on this screen's lane starts a cheer. A change to that bowler's balls ends it.
 * @param {Cheer[]} cheers those on the screen @param {Game | null} before @param {Game} game
 * @returns {Cheer[]}
 */
export function cheersAfter(cheers, before, game) {
  if (game.id !== before?.id) return [];
  if (game.version <= before.version) return cheers;
  const kept = cheers.filter(({ player }) => marksOf(before, player).join() === marksOf(game, player).join());
  const started = game.players.filter(({ player }) => hasBowledHere(player, before, game)).flatMap(cheerFor);
  const others = kept.filter(({ player }) => !started.some((cheer) => cheer.player === player));
  return [...others, ...started].slice(-MOST_AT_ONCE);
}

/** @param {number} player @param {Game} before @param {Game} game */
function hasBowledHere(player, before, game) {
  const { last_change: change, via_lane } = game;
  const isHere = (/** @type {number | null | undefined} */ lane) => !via_lane || !lane || lane === via_lane;
  if (change.player === player) return change.kind === "roll" && isHere(change.lane);
  // Only the last change is named, so a ball before it is known by the longer sheet.
  if (game.version === before.version + 1) return false;
  if (marksOf(game, player).length <= marksOf(before, player).length) return false;
  if (!via_lane || !before.up_by_lane) return true;
  return before.up_by_lane.some((up) => up.player === player && isHere(up.lane));
}

/** @param {Player} bowler @returns {Cheer[]} */
function cheerFor({ player, name, sheet }) {
  const isSpare = last(sheet.frames.flatMap(({ rolls }) => rolls))?.mark === "/";
  const words = isSpare ? "Spare!" : cheer(sheet);
  return words ? [{ player, name, words, isSmall: isSpare }] : [];
}

/** @param {Game} game @param {number} number a player's */
function marksOf({ players }, number) {
  const frames = players.find(({ player }) => player === number)?.sheet.frames ?? [];
  return frames.flatMap(({ rolls }) => rolls.map(({ mark }) => mark));
}
