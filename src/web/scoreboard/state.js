// What a scoreboard knows of the game or the lane that its link names.

import { call } from "../shared/api.js";
import { poll } from "../shared/polling.js";
import { browserZone } from "../shared/printing.js";
import { cheer } from "../shared/sheet.js";

/** @import { Game, Up } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */

/**
 * @typedef {object} Board
 * @property {string} id a game's or a lane's
 * @property {Game | null} game
 * @property {Absence | null} absence why there is no game, once the server has said
 * @property {boolean} isOffline
 * @property {boolean} isAhead `game` came from elsewhere, so a poll on its way may be older
 * @property {string | null} wayBack the address that moves on to the latest game, if this one stays
 * @property {{ words: string, name: string } | null} cheer
 * @property {string | null} zone the time zone to ask for a sheet in
 */

/**
 * @typedef {object} Absence
 * @property {"vacant" | "moved" | "closed" | "deleted" | "dead_link" | "live_games_off"} reason
 * @property {number} [lane]
 * @property {number} [movedTo]
 * @property {string} [lastGame] the id of the game that was on the screen
 */

const CHEER_MS = 2500;

/** @param {string} id @returns {Board} */
export function initialBoard(id) {
  const [address, query] = location.hash.split("?");
  const wayBack = new URLSearchParams(query).has("stay") ? address : null;
  return {
    id,
    game: null,
    absence: null,
    isOffline: false,
    isAhead: false,
    wayBack,
    cheer: null,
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
  return { ...board, game: seenHere, isAhead: true, cheer: cheerAfter(board, seenHere) };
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
    return { ...board, game: null, absence, isOffline: false, cheer: null };
  }
  const game = answer.value;
  // Any other older version is the truth, as after the database is restored from a backup.
  const isOvertaken = board.isAhead && game.id === board.game?.id && game.version < board.game.version;
  if (isOvertaken) return { ...board, isOffline: false };
  const cheer = isCatchingUp ? null : cheerAfter(board, game);
  return { ...board, game, absence: null, isOffline: false, isAhead: false, cheer };
}

/**
 * @param {Board} board @param {Problem} problem
 * @returns {Absence | null} `null` if the problem says nothing of the game
 */
function absenceOf({ id, game, absence }, { code, lane, moved_to }) {
  if (code === "live_games_off") return { reason: code };
  if (code !== "no_such_game" && code !== "not_found") return null;
  if (moved_to) return { reason: "moved", lane, movedTo: moved_to };
  if (lane) return absence?.lastGame ? absence : { reason: "vacant", lane, lastGame: game?.id };
  const wasDeleted = game?.id === id || (absence?.reason === "deleted" && !absence.lane);
  return { reason: wasDeleted ? "deleted" : "dead_link" };
}

/**
 * A strike on this screen's lane starts a cheer, and any other change here ends one.
 * @param {Board} board @param {Game} game
 */
function cheerAfter(board, game) {
  if (game.id !== board.game?.id) return null;
  if (game.version <= board.game.version) return board.cheer;
  const { kind, player, lane } = game.last_change;
  if (kind !== "roll") return null;
  if (lane && game.via_lane && lane !== game.via_lane) return board.cheer;
  const bowler = playerOf(game, player);
  const words = bowler && cheer(bowler.sheet);
  return words ? { words, name: bowler.name } : null;
}

/**
 * The effect that keeps a board current, and moves a game's own link on to its party's latest game.
 * @template {Board} State
 * @param {AbortSignal} signal @param {(id: string) => string} addressOf
 * @returns {Effect<State>}
 */
export function following(signal, addressOf) {
  /** @type {Board | undefined} */
  let seen;
  return (board, send) => {
    const before = seen;
    const { id, game, absence, cheer } = board;
    seen = board;
    if (!before) poll(gamePath(id), { signal }, (answer, isLate) => send(polled, answer, isLate));
    if (game?.id === id && game.next_game && !board.wayBack) location.replace(addressOf(game.next_game));
    if (cheer && cheer !== before?.cheer) {
      setTimeout(() => send((now) => (now.cheer === cheer ? { ...now, cheer: null } : now)), CHEER_MS);
    }
    if (absence?.lastGame && before?.game) {
      fateOf(absence.lastGame).then((reason) =>
        send((now) => (now.absence === absence ? { ...now, absence: { ...absence, reason } } : now)),
      );
    }
  };
}

/**
 * A vacant lane does not say why its game left, but the game does.
 * @param {string} id
 * @returns {Promise<Absence["reason"]>}
 */
async function fateOf(id) {
  /** @type {Answer<Game>} */
  const answer = await call("GET", gamePath(id));
  if (answer.ok) return answer.value.closed ? "closed" : "vacant";
  return answer.problem.code === "no_such_game" ? "deleted" : "vacant";
}
