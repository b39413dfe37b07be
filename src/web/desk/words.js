// How the desk speaks of lanes, parties and time.

import { counted, isolated } from "../shared/util.js";

/** @import { Erased } from "api-types" */
/** @import { Problem } from "../shared/api.js" */
/** @import { AnyGame } from "./state.js" */

/** Enough to tell a party by, in a title. */
const NAMED_PLAYERS = 3;

export const DELETED = "That game has been deleted.";

/** @type {Partial<Record<Problem["code"], string>>} */
const OWN_WORDS = {
  invalid_pair: "A pair needs two teams with different names, and a bowler in each.",
  lane_taken: "Another party was on that lane. Try again.",
  party_closed: "This party has been closed. Put it back first.",
  no_such_game: DELETED,
  series_full: "That was their last game. Press One more game first, or open a new party.",
  player_has_bowled: "That bowler has begun this game, so they keep their place, team and no-tap in it.",
  no_ball_left: "A blind has no balls to give away.",
  known_person:
    "That number is another bowler's in this party. If they bowled this game, press Wrong person.",
  game_finished: "This game is over. Start the next one first.",
  forbidden: "This needs the API key.",
  database_full: "The server's disk is full, so nothing was changed.",
  internal_error: "Something went wrong on the server. Try again.",
  no_answer: "Something on the network blocked this.",
};

/** @param {Problem} problem */
export function wordsFor({ status, code, detail, pointer, game }) {
  if (status === 412) return "The game changed meanwhile. Check it, and try again.";
  if (code === "unreadable_game") {
    return `Nothing was changed. Tell whoever looks after the server that it cannot read game ${game}.`;
  }
  if (pointer === "#/lane") return detail;
  return OWN_WORDS[code] ?? detail;
}

/** @param {{ lane: number | null, pair: boolean }} game */
export function lanesOf({ lane, pair }) {
  if (!lane) return "No lane";
  return pair ? `Lanes ${lane}–${lane + 1}` : `Lane ${lane}`;
}

/** @param {AnyGame} game */
export function nameOf({ teams, players }) {
  if (teams?.length === 2) return teams.map(({ name }) => isolated(name)).join(" v ");
  const names = players
    .slice(0, NAMED_PLAYERS)
    .map(({ name }) => isolated(name))
    .join(", ");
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

/** @param {Erased} erasure */
export function erasureWords({ games, kept, unreadable = [] }) {
  const sentences = [
    games ? `Erased from ${counted(games, "game")}.` : "No game was changed.",
    !games && !unreadable.length && "Nothing was left to erase.",
    unreadable.length > 0 && `Skipped ${counted(unreadable.length, "game")}.`,
    kept.length > 0 && `The number stays on ${counted(kept.length, "game")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {number} ms */
export function duration(ms) {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
