// What a scoreboard knows of the game or the lane that its link names.

import { poll } from "../polling.js";
import { browserZone } from "../printing.js";
import { pause, sameFields } from "../util.js";
import { during } from "../view.js";
import { cheersAfter, durationMs } from "./cheers.js";
import { recall, remember } from "./traces.js";

/** @import { Game, Series, Up } from "api-types" */
/** @import { Answer, Problem } from "../api.js" */
/** @import { Effect } from "../view.js" */
/** @import { Cheer } from "./cheers.js" */
/** @import { Trace } from "./traces.js" */

/**
 * @typedef {object} Board
 * @property {string} id a game's or a lane's
 * @property {Game | null} game
 * @property {Absence | null} absence why there is no game, once the server has said
 * @property {Game | null} departed the last game of a party that has just been closed on this lane
 * @property {Series | null} series
 * @property {boolean} [isSeriesStale]
 * @property {string} watched the id of a game that was seen in play, until its finished sheet has had its time
 * @property {string} turnedAt the `stage` at which the user turned from the usual page to the other
 * @property {boolean} isOffline
 * @property {boolean} isAhead `game` came from elsewhere, so a poll on its way may be older
 * @property {string | null} wayBack the address that moves on to the latest game, if this one stays
 * @property {Trace | null} trace what was last seen of the game that `id` names, unless it is a lane's
 * @property {number | null} deleted the number of the game whose deletion brought the screen back to this one
 * @property {Cheer[]} cheers
 * @property {string | null} zone the time zone to ask for a sheet in
 */

/**
 * @typedef {object} Absence
 * @property {"vacant" | "moved" | "closed" | "deleted" | "dead_link" | "live_games_off"} reason
 * @property {number} [lane]
 * @property {number} [movedTo]
 * @property {string} [lastGame] the id of the game that was on the screen, for as long as its fate is followed
 */

/** How long a lane shows the result of a party that has left. */
const FAREWELL_MS = 60_000;
/** How long the last ball is shown before the results. */
const LAST_BALL_MS = 5000;

/** @param {string} id @returns {Board} */
export function initialBoard(id) {
  const [address, query] = location.hash.split("?");
  const options = new URLSearchParams(query);
  return {
    id,
    game: null,
    absence: null,
    departed: null,
    series: null,
    watched: "",
    turnedAt: "",
    isOffline: false,
    isAhead: false,
    wayBack: options.has("stay") ? address : null,
    trace: recall(id),
    deleted: Number(options.get("deleted")) || null,
    cheers: [],
    zone: browserZone(),
  };
}

/** @param {string} id */
export function gamePath(id) {
  return `bowling/games/${encodeURIComponent(id)}`;
}

/**
 * The turns that a screen leads with. On a pair, a lane's screen has only that lane's.
 * @param {Game} game
 * @returns {Up[]}
 */
export function turnsHere({ up, up_by_lane, via_lane }) {
  return up_by_lane?.filter(({ lane }) => !via_lane || lane === via_lane) ?? (up ? [up] : []);
}

/** @param {Game} game @param {number | undefined} number */
export function playerOf(game, number) {
  return game.players.find(({ player }) => player === number);
}

/** @param {Board} board */
function stage({ game, watched }) {
  return `${game?.id} ${game?.status} ${watched}`;
}

/** A game that is over opens on the results, unless it was asked for by itself. @param {Board} board */
export function wantsResults(board) {
  const { game, departed, wayBack, turnedAt, watched } = board;
  const isUsual = (game ?? departed)?.status === "finished" && game?.id !== watched && !wayBack;
  return isUsual !== (turnedAt === stage(board));
}

/**
 * Goes from the scores to the results, or back.
 * @template {Board} State
 * @param {State} board
 * @returns {State}
 */
export function turnPage(board) {
  return { ...board, turnedAt: board.turnedAt === stage(board) ? "" : stage(board) };
}

/**
 * The effect that keeps `series` current for as long as the results may be shown.
 * @template {Board} State
 * @param {AbortSignal} viewSignal @param {(state: State) => boolean} [isAlsoWanted]
 * @returns {Effect<State>}
 */
export function readingSeries(viewSignal, isAlsoWanted) {
  return during(
    viewSignal,
    (board) => {
      const game = board.game ?? board.departed;
      return (game?.status === "finished" || wantsResults(board) || isAlsoWanted?.(board)) && game?.id;
    },
    (id, { send, signal }) => {
      send((board) => ({ ...board, series: null }));
      poll(`${gamePath(id)}/series`, { signal }, (/** @type {Answer<Series>} */ answer) => {
        send((board) => ({
          ...board,
          ...(answer.ok && { series: answer.value }),
          isSeriesStale: !answer.ok,
        }));
      });
    },
  );
}

/**
 * Takes the answer to a change, if it is a newer version of the game on the screen.
 * @template {Board} State
 * @param {State} board @param {Game} game
 * @returns {State}
 */
export function gameArrived(board, game) {
  if (game.id !== board.game?.id || game.version <= board.game.version) return board;
  // The change may have been sent to the game's own id, which names no lane.
  const seenHere = { ...game, via_lane: board.game.via_lane };
  return { ...board, game: seenHere, isAhead: true, cheers: cheersAfter(board.cheers, board.game, seenHere) };
}

/**
 * @template {Board} State
 * @param {State} board @param {Answer<Game>} answer @param {boolean} isCatchingUp
 * @returns {State}
 */
function polled(board, answer, isCatchingUp) {
  if (!answer.ok) {
    const absence = absenceOf(board, answer.problem);
    if (!absence) return { ...board, isOffline: true };
    return { ...board, game: null, absence, isOffline: false, deleted: null, cheers: [] };
  }
  const game = answer.value;
  // Any other older version is the truth, as after the database is restored from a backup.
  const isOvertaken = board.isAhead && game.id === board.game?.id && game.version < board.game.version;
  if (isOvertaken) return { ...board, isOffline: false };
  return {
    ...board,
    game,
    absence: null,
    departed: null,
    watched: game.status === "finished" ? board.watched : game.id,
    isOffline: false,
    isAhead: false,
    trace:
      game.id === board.id ? { id: game.id, number: game.series_game, previous: game.previous_game } : null,
    deleted: deletedBefore(board, game),
    cheers: isCatchingUp ? [] : cheersAfter(board.cheers, board.game, game),
  };
}

/**
 * A lane goes back to its party's earlier game only when the later one is deleted.
 * @param {Board} board @param {Game} game the one that has arrived
 */
function deletedBefore({ game: shown, deleted }, game) {
  if (!shown || shown.id === game.id) return deleted;
  return shown.party === game.party && game.series_game < shown.series_game ? shown.series_game : null;
}

/**
 * @param {Board} board @param {Problem} problem
 * @returns {Absence | null} `null` if the problem says nothing of the game
 */
function absenceOf({ game, absence, trace }, { code, lane, moved_to }) {
  if (code === "live_games_off") return { reason: code };
  if (code !== "no_such_game" && code !== "not_found") return null;
  if (moved_to) return { reason: "moved", lane, movedTo: moved_to };
  if (lane)
    return absence?.lane && !absence.movedTo ? absence : { reason: "vacant", lane, lastGame: game?.id };
  return { reason: trace ? "deleted" : "dead_link" };
}

/**
 * The effect that keeps a board current, and keeps a game's own link on its party's latest game.
 * @template {Board} State
 * @param {AbortSignal} signal @param {(id: string) => string} addressOf
 * @returns {Effect<State>}
 */
export function following(signal, addressOf) {
  /** @type {Board | undefined} */
  let seen;
  /** @type {Effect<State>[]} */
  const waits = [showingLastBall(signal), seeingOff(signal)];
  return (board, send) => {
    const before = seen;
    const { id, trace, cheers } = board;
    seen = board;
    if (!before) poll(gamePath(id), { signal }, (answer, isLate) => send(polled, answer, isLate));
    if (trace && !sameFields(trace, before?.trace ?? null)) remember(trace);
    const address = addressToGoTo(board, addressOf);
    if (address) location.replace(address);
    for (const cheer of cheers.filter((each) => !before?.cheers.includes(each))) {
      setTimeout(() => send(endCheer, cheer), durationMs(cheer));
    }
    for (const effect of waits) effect(board, send);
  };
}

/**
 * @template {Board} State
 * @param {AbortSignal} viewSignal
 * @returns {Effect<State>}
 */
function showingLastBall(viewSignal) {
  return during(
    viewSignal,
    ({ game, watched }) => game?.status === "finished" && game.id === watched,
    (_, { send }) => pause(LAST_BALL_MS).then(() => send((board) => ({ ...board, watched: "" }))),
  );
}

/**
 * A vacant lane does not say why its game left, but the game does.
 * @template {Board} State
 * @param {AbortSignal} viewSignal
 * @returns {Effect<State>}
 */
function seeingOff(viewSignal) {
  return during(
    viewSignal,
    ({ absence }) => absence?.lastGame,
    async (id, { state: { absence }, send, signal }) => {
      poll(gamePath(id), { signal }, (/** @type {Answer<Game>} */ answer) => {
        const departed =
          answer.ok && answer.value.closed ? { ...answer.value, via_lane: absence?.lane } : null;
        const reason = departed
          ? "closed"
          : !answer.ok && answer.problem.code === "no_such_game" && "deleted";
        if (reason) send((board) => ({ ...board, departed, absence: { ...absence, reason } }));
      });
      await pause(FAREWELL_MS);
      send((board) => ({ ...board, departed: null, absence: { ...board.absence, lastGame: undefined } }));
    },
  );
}

/**
 * Where the party is, if the link's own game has been followed by another or deleted.
 * @param {Board} board @param {(id: string) => string} addressOf
 */
function addressToGoTo({ id, game, absence, trace, wayBack }, addressOf) {
  if (game?.id === id && game.next_game && !wayBack) return addressOf(game.next_game);
  if (absence?.reason !== "deleted" || !trace) return null;
  if (wayBack) return wayBack;
  return trace.previous ? `${addressOf(trace.previous)}?deleted=${trace.number}` : null;
}

/**
 * @template {Board} State
 * @param {State} board @param {Cheer} cheer
 * @returns {State}
 */
function endCheer(board, cheer) {
  return { ...board, cheers: board.cheers.filter((other) => other !== cheer) };
}
