// The console: a scoreboard with the controls that keep its score.

import { drawBoard } from "../shared/board/board.js";
import { following, gamePath, readingSeries } from "../shared/board/state.js";
import { boardTitle } from "../shared/board/words.js";
import { call } from "../shared/api.js";
import { asking } from "../shared/asking.js";
import { dialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { listenForBalls } from "../shared/keypad.js";
import { poll } from "../shared/polling.js";
import { during, listen, runView } from "../shared/view.js";
import { bowlerDialog } from "./bowler.js";
import { settling } from "./changes.js";
import { addBall, checking, correctionDialog, pickFrame } from "./correction.js";
import { finishDialog, isOvertaken, nextGameDialog } from "./ending.js";
import { enterBall, gameChanged, historyRead, refuse, shownGame } from "./entering.js";
import { panel } from "./panel.js";
import { arrivalDialog, playerDialog, playersDialog, removalDialog, reopeningDialog } from "./players.js";
import { sending } from "./sending.js";
import { canChange, dialogOf, initial, leftBehind, outboxChanged, rememberKeys, show } from "./state.js";

/** @import { Game, History, Player, RollEntry } from "api-types" */
/** @import { Answer } from "../shared/api.js" */
/** @import { Effect } from "../shared/view.js" */
/** @import { Send, State } from "./state.js" */

/** @param {Element} root @param {AbortSignal} signal */
export function view(root, signal, id = "", token = "", home = "") {
  const send = runView(root, signal, {
    state: initial(id, token, home),
    draw,
    effects: [
      following(signal, (id) => `#/game/${id}/${token}`),
      during(
        signal,
        ({ game }) => game ?? "none",
        (_, { send }) => send(gameChanged),
      ),
      during(signal, isOvertaken, (_, { send }) => send(show, null)),
      readingSeries(signal, ({ dialog }) => dialog !== null),
      guardingAgainstReload(signal),
      sending(signal),
      settling(signal),
      goingHome(signal),
      asking(signal, checking),
      tryingLink(),
      rememberKeys,
      (state) => (document.title = `Console · ${boardTitle(state)}`),
    ],
  });
  listenForBalls((roll) => send(typed, roll), signal);
  listen(window, "storage", () => send(outboxChanged), signal);
  for (const type of ["click", "ignoredtap"])
    listen(
      root,
      type,
      (event) => isLostOnKeys(event) && send(refuse, "a tap", "The keys were not ready."),
      signal,
    );
}

/** Whether a tap where the keys are met a dialog's backdrop, or keys that had only just appeared. @param {MouseEvent} tap */
function isLostOnKeys({ type, target, clientX: x, clientY: y }) {
  const within = (/** @type {Element | null} */ element) => {
    const box = element?.getBoundingClientRect();
    return box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  };
  const open = document.querySelector("dialog[open]");
  const isLost = open ? target === open && !within(open) : type === "ignoredtap";
  return isLost && within(document.querySelector(".entry"));
}

/** @param {State} state @param {RollEntry} roll */
function typed(state, roll) {
  return dialogOf(state) && !state.pending ? addBall(state, roll) : enterBall(state, roll);
}

/**
 * The effect that has the browser ask first, since the console cannot start again without the server.
 * @param {AbortSignal} viewSignal
 * @returns {Effect<State>}
 */
function guardingAgainstReload(viewSignal) {
  return during(
    viewSignal,
    ({ game, isOffline }) => game !== null && isOffline,
    (_, { signal }) => listen(window, "beforeunload", askFirst, signal),
  );
}

/** Before version 119, Chromium heeds only the second. @param {BeforeUnloadEvent} event */
function askFirst(event) {
  event.preventDefault();
  event.returnValue = "The network is down.";
}

/**
 * The effect that takes a console from an earlier game back to its own link, once the party has
 * left that or that game is an earlier one no longer.
 * @param {AbortSignal} viewSignal
 * @returns {Effect<State>}
 */
function goingHome(viewSignal) {
  return during(
    viewSignal,
    ({ home, game, absence }) => home && (game ?? absence),
    (_, { state: { game, home, token }, signal }) =>
      poll(gamePath(home), { signal }, (/** @type {Answer<Game>} */ lane) => {
        const hasLeft = lane.ok ? lane.value.party !== game?.party : lane.problem.code === "no_such_game";
        if (hasLeft) leftBehind.delete(home);
        if (hasLeft || !game?.next_game) location.replace(`#/game/${home}/${token}`);
      }),
  );
}

/**
 * The effect that finds out whether the link keeps score before a ball depends on it. Anyone can read
 * a game, but its history needs the token. That also says in what order its balls were bowled.
 * @returns {Effect<State>}
 */
function tryingLink() {
  let tried = "";
  return async ({ game, token, isOffline }, send) => {
    const situation = JSON.stringify([game?.id, game?.lane, game?.pair, game?.closed, isOffline]);
    if (!game || situation === tried) return;
    tried = situation;
    /** @type {Answer<History>} */
    const answer = await call("GET", `${gamePath(game.id)}/history`, { secret: token });
    const isLinkDead = !answer.ok && answer.problem.code === "unauthorized";
    if (tried === situation)
      send((state) => historyRead({ ...state, isLinkDead }, answer.ok ? answer.value.changes : []));
  };
}

/** @param {State} state @param {Send} send */
function draw(state, send) {
  const onPickFrame = canChange(state)
    ? (/** @type {Player} */ { player }, /** @type {number} */ frame) => send(pickFrame, player, frame)
    : undefined;
  return h(
    "div.console-view",
    {},
    drawBoard({ ...state, game: shownGame(state) }, send, { onPickFrame, aside: panel(state, send) }),
    dialog(dialogContent(state, send)),
  );
}

/** @param {State} state @param {Send} send */
function dialogContent(state, send) {
  const { game } = state;
  const open = dialogOf(state);
  if (!game || !open) return null;
  switch (open.kind) {
    case "correction":
      return correctionDialog(state, send, game, open);
    case "bowler":
      return bowlerDialog(state, send);
    case "players":
      return playersDialog(state, send, game);
    case "player":
    case "rename":
      return playerDialog(state, send, game, open);
    case "arrival":
      return arrivalDialog(state, send, game, open);
    case "remove":
      return removalDialog(state, send, game, open.player);
    case "reopen":
      return reopeningDialog(state, send, game, open.player);
    case "finish":
      return finishDialog(state, send, game);
    case "next":
      return nextGameDialog(state, send, game, open);
  }
}
