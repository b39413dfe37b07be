// Who can take whose place in a game, and the requests that put them there.

import { GAMES } from "./reading.js";
import { isolated } from "./words.js";

/** @import { Game } from "api-types" */
/** @import { Request } from "./jobs.js" */
/** @import { AnyGame } from "./state.js" */

/** @typedef {AnyGame["players"][number]} Player */
/** @typedef {{ name: string, ref: string | null, handicap: number | null }} Entrant */

/** @param {AnyGame} game @param {Player} player */
export function pathOf({ id }, { player }) {
  return `${GAMES}/${id}/players/${player}`;
}

/** @param {Player} player */
function hasBowled(player) {
  return Boolean(("sheet" in player ? player.sheet : player).marks);
}

/**
 * Why nobody can take this player's place, or "" if somebody can.
 * @param {AnyGame} game @param {Player} player @param {Game} [first] the party's first game, if it is an earlier one
 */
export function obstacle(game, player, first) {
  const name = isolated(player.name);
  if (game.status === "finished") return "This game is over. Start the next one first.";
  if (hasBowled(player)) return `${name} has begun this game. Bring in the substitute for the next one.`;
  if (first && hasLostPlace(game, player, first)) {
    return `${name} has already been replaced. Press Substitute beside the bowler who took that place.`;
  }
  return "";
}

/**
 * A paused bowler keeps a place unless the team is as large without them as it was in game 1.
 * @param {AnyGame} game @param {Player} player @param {Game} first
 */
function hasLostPlace(game, { paused, team }, first) {
  if (!paused || !team) return false;
  const places = first.players.filter((row) => row.team === team);
  const taken = game.players.filter((row) => row.team === team && (!row.paused || hasBowled(row)));
  return taken.length >= places.length;
}

/**
 * The entrant's own row, if they are a paused team-mate, or the very blind whose place this is.
 * A second row would part them from their series, and the match would have one person twice.
 * @param {AnyGame} game @param {Player} player @param {Entrant} entrant
 */
export function returningRow(game, player, { name, ref }) {
  return game.players.find((row) => {
    const isAway = row.paused || (row === player && row.blind !== undefined);
    const isEntrant = ref && row.ref ? row.ref === ref : row.name === name.trim();
    return isAway && isEntrant && row.team === player.team && !row.vacant && !hasBowled(row);
  });
}

/**
 * The substitute has a row of their own, in the bowler's place. A bowler who has a series sits out,
 * and so keeps it. Anyone else is removed, or the match would count them as another place.
 * @param {AnyGame} game @param {Player} player @param {Entrant} entrant @returns {Request[]}
 */
export function substitution(game, player, entrant) {
  const ifMatch = game.etag;
  const position = game.players.findIndex((row) => row === player) + 1;
  const sitsOut = player.blind === undefined && player.series_total > player.total_with_handicap;
  const leaving = sitsOut
    ? { method: "PATCH", path: pathOf(game, player), body: { paused: true } }
    : { method: "DELETE", path: pathOf(game, player) };
  const own = returningRow(game, player, entrant);
  if (own) {
    const { ref = null, handicap } = own;
    const body = {
      paused: false,
      blind: null,
      position,
      ref: entrant.ref ?? ref,
      handicap: entrant.handicap ?? handicap,
    };
    const returning = { method: "PATCH", path: pathOf(game, own), body, ifMatch };
    return own === player ? [returning] : [returning, leaving];
  }
  const path = `${GAMES}/${game.id}/players`;
  return [
    { method: "POST", path, body: { ...entrant, team: player.team }, ifMatch },
    { method: "PATCH", path, isForNewPlayer: true, body: { position } },
    leaving,
  ];
}
