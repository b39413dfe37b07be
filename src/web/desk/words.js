// How the desk speaks of lanes, parties and time.

/** @import { Problem } from "../shared/api.js" */
/** @import { AnyGame } from "./state.js" */

/** Enough to tell a party by, in a title. */
const NAMED_PLAYERS = 3;

/** @type {Partial<Record<Problem["code"], string>>} */
const OWN_WORDS = {
  invalid_pair: "A pair needs two teams with different names, and a bowler in each.",
  lane_taken: "Another party was on that lane. Try again.",
  party_closed: "This party has been closed. Put it back first.",
  no_such_game: "This game has been deleted.",
  database_full: "The server's disk is full, so nothing was changed.",
  internal_error: "Something went wrong on the server. Try again.",
  no_answer: "Something on the network blocked this.",
};

/** @param {Problem} problem */
export function wordsFor({ code, detail, pointer, game }) {
  if (code === "unreadable_game") {
    return `Nothing was changed. Tell whoever looks after the server that it cannot read game ${game}.`;
  }
  if (pointer === "#/lane") return detail;
  return OWN_WORDS[code] ?? detail.replace("A name, team or ref", "This").replace(" once trimmed", "");
}

/** @param {{ lane: number | null, pair: boolean }} game */
export function lanesOf({ lane, pair }) {
  if (!lane) return "No lane";
  return pair ? `Lanes ${lane}–${lane + 1}` : `Lane ${lane}`;
}

/**
 * Each name is isolated, as in a `bdi`, so that a right-to-left one leaves the sentence in order.
 * @param {AnyGame} game
 */
export function nameOf({ pair, teams, players }) {
  const isolated = (/** @type {{ name: string }} */ { name }) => `\u2068${name}\u2069`;
  if (pair && teams) return teams.map(isolated).join(" v ");
  const names = players.slice(0, NAMED_PLAYERS).map(isolated).join(", ");
  return players.length > NAMED_PLAYERS ? `${names} and ${players.length - NAMED_PLAYERS} more` : names;
}

/** @param {AnyGame} game */
export function progressOf(game) {
  const limit = game.max_games ? ` of ${game.max_games}` : "";
  return `Game ${game.series_game}${limit} · ${stageOf(game)}`;
}

/** @param {AnyGame} game */
function stageOf({ closed, next_game, status, up, up_by_lane }) {
  if (closed && !next_game) return "Closed";
  if (status === "finished") return "Finished";
  if (!up) return "Paused";
  return `Frame ${Math.min(...(up_by_lane ?? [up]).map(({ frame }) => frame))}`;
}

/** @param {number} ms */
export function duration(ms) {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
