// Warns of one member number on two bowlers, whose games would then go on one card.

import { isolated, lanesOf } from "./words.js";

/** @import { AnyGame, Desk } from "./state.js" */

/**
 * @param {Desk} desk @param {string} member
 * @param {{ name: string, ref?: string }[]} others the rest of the bowler's party
 * @param {string} [party] its id, if it has been opened
 */
export function numberWarning({ lanes }, member, others, party) {
  const isHolder = (/** @type {{ ref?: string }} */ { ref }) => Boolean(ref) && ref === member.trim();
  const mate = others.find(isHolder);
  if (mate) return `${isolated(mate.name.trim() || "Another bowler")} has this number too.`;
  for (const { game } of lanes ?? []) {
    if (!game || game.party === party) continue;
    const holder = game.players.find(isHolder);
    if (holder) return `${isolated(holder.name)} has this number too, on ${lanesOf(game).toLowerCase()}.`;
  }
  return "";
}

/** @param {Desk} desk @param {AnyGame} game @param {number} number a player's @param {string} member */
export function playerWarning(desk, { players, party }, number, member) {
  const others = players.filter(({ player }) => player !== number);
  return numberWarning(desk, member, others, party);
}

/** @param {Desk} desk @param {AnyGame} game */
export function hasSharedNumber(desk, game) {
  return !game.closed && game.players.some(({ player, ref }) => playerWarning(desk, game, player, ref ?? ""));
}
