// Who is ahead over a party's games, and whether that is final.

/** @import { Game, Player, Team } from "api-types" */

/**
 * The teams that lead the series, or the players if it is not a match. There are none while a game is
 * in play, after only one game, or with nobody to beat.
 * @param {Game} game
 * @returns {(Team | Player)[]}
 */
export function seriesLeaders({ status, series_game, teams = [], players }) {
  if (status !== "finished" || series_game === 1) return [];
  if (teams.length > 1) return teams.filter((team) => team.series_rank === 1 && team.series_total > 0);
  const bowlers = players.filter(({ blind, series_total }) => blind === undefined && series_total > 0);
  const best = Math.max(...bowlers.map(({ series_total }) => series_total));
  return bowlers.length > 1 ? bowlers.filter(({ series_total }) => series_total === best) : [];
}

/** @param {Game} game */
export function isLastGame({ next_game, closed, series_game, max_games }) {
  return !next_game && (closed || series_game === max_games);
}
