// The front desk: opens a live game and gives its links.

import { call, change } from "../shared/api.js";
import { allow, button, choice, div, el, field, fill, span } from "../lane/elements.js";
import { clearErrors, copyButton, errorSlot, showError } from "../lane/feedback.js";
import { NO_TAP, RULES } from "../shared/rules.js";

/** @import { LaneLink } from "api-types" */
/** @import { Answer, Problem } from "../shared/api.js" */

/** @typedef {Pick<LaneLink, "id" | "token">} Pair */

const GAMES = "bowling/games";

/** @param {Element} root @param {AbortSignal} signal */
export function deskView(root, signal) {
  const view = div("playground narrow");
  call("GET", GAMES).then((answer) => {
    const isOff = !answer.ok && answer.problem.code === "live_games_off";
    fill(view, ...(isOff ? [turnedOff(answer.problem)] : newGame(signal)));
  });
  root.append(view);
}

/** @param {Problem} problem */
function turnedOff(problem) {
  return div(
    "card",
    el("h1", {}, "Scoreboards for a real alley"),
    el("p", {}, problem.detail),
    el("pre", {}, 'export ALLEY_API_KEY="$(openssl rand -hex 16)"\necho "$ALLEY_API_KEY"\nalley'),
  );
}

function playerRow() {
  const name = el("input", { required: true, autocomplete: "off" });
  const [handicap, noTap, error] = [
    el("input", { type: "number", placeholder: "0" }),
    choice(NO_TAP),
    errorSlot(),
  ];
  return {
    name,
    error,
    element: div("entrant", field("Name", name), field("Handicap", handicap), field("No-tap", noTap)),
    read: () => ({ name: name.value, handicap: Number(handicap.value), no_tap: Number(noTap.value) || null }),
  };
}

/** @param {AbortSignal} signal */
function newGame(signal) {
  const key = el("input", { type: "password", required: true, autocomplete: "current-password" });
  const [lane, rules] = [el("input", { type: "number", placeholder: "None" }), choice(RULES)];
  const errors = { key: errorSlot(), lane: errorSlot(), other: errorSlot() };
  const submit = el("button", { className: "primary" }, "Open the game");
  const [roster, links] = [div("stack"), el("div", { className: "stack", role: "status" })];
  /** @type {ReturnType<typeof playerRow>[]} */
  let players = [];

  /** @param {typeof players} next */
  function seat(next) {
    players = next;
    fill(roster, ...players.flatMap((player) => [player.element, player.error]));
  }

  function addPlayer() {
    const player = playerRow();
    const remove = () => seat(players.filter((other) => other !== player));
    player.element.append(button("×", remove, { ariaLabel: "Remove player" }));
    seat([...players, player]);
    player.name.focus();
  }

  /** @param {Problem} problem */
  function blame(problem) {
    const [, name, index] = problem.pointer?.split("/") ?? [];
    const slot =
      problem.status === 401 ? errors.key : name === "lane" ? errors.lane : players[Number(index)]?.error;
    showError(slot ?? errors.other, problem);
  }

  async function open() {
    const body = {
      lane: lane.value ? Number(lane.value) : null,
      rules: rules.value,
      players: players.map((player) => player.read()),
    };
    /** @type {Answer<Pair>} */
    const game = await change("POST", GAMES, { body, secret: key.value, signal, onRetry: blame });
    clearErrors(form);
    if (!game.ok) return blame(game.problem);
    /** @type {Answer<Pair> | null} */
    const pair = body.lane ? await call("GET", `bowling/lanes/${body.lane}`, { secret: key.value }) : null;
    fill(
      links,
      linkCard("This game", game.value),
      pair?.ok === true && linkCard(`Lane ${body.lane}, whichever game is on it`, pair.value),
    );
    links.scrollIntoView({ block: "nearest" });
  }

  const form = el(
    "form",
    { className: "card" },
    el("h1", {}, "Open a live game"),
    field("API key", key),
    errors.key,
    div("row", field("Lane", lane), field("Rules", rules)),
    errors.lane,
    roster,
    errors.other,
    div("row spread", button("Add a player", addPlayer), submit),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    allow(submit, false);
    await open();
    allow(submit, true);
  };
  addPlayer();
  return [form, links];
}

/** @param {string} title @param {Pair} pair */
function linkCard(title, { id, token }) {
  /** @param {string} label @param {string} fragment */
  const link = (label, fragment) => {
    const { href } = new URL(`./#/game/${fragment}`, location.href);
    const anchor = el("a", { href, target: "_blank", className: "code" }, href);
    return div("link", span("label", label), anchor, copyButton(anchor));
  };
  return div(
    "card",
    el("h2", {}, title),
    link("Scoreboard, for anyone", id),
    link("Console, for whoever keeps score", `${id}/${token}`),
  );
}
