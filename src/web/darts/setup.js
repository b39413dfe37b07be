// The dialog of players and rules. Nothing changes until the API has accepted the whole proposal.

import { button, checkField, numberField, selectField, textField, wholeNumber } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { set } from "../shared/view.js";
import { hasBegun } from "./state.js";

/** @import { Send } from "./scorer.js" */
/** @import { Draft, Rules, State } from "./state.js" */

const MAX_PLAYERS = 12;
const INS = [
  ["straight", "Straight"],
  ["double", "Double"],
];
const OUTS = [...INS, ["master", "Master"]];

/** @param {Rules} rules */
export function rulesInWords({ start, in: opening, out, legs = 1, scoring }) {
  if (!start) return scoring === "cut_throat" ? "Cut-throat: fewest points wins" : "Most points wins";
  const parts = [start, opening === "double" && "double in", `${out} out`, legs > 1 && `first to ${legs}`];
  return parts.filter(Boolean).join(", ");
}

/** @param {State} state @returns {State} */
export function openSetup(state) {
  const { start, legs, ...rules } = state.game.rules;
  // A name that was never chosen need not be erased first.
  const players = rules.players.map((name, index) => (name === `Player ${index + 1}` ? "" : name));
  const rest = { ...rules, players };
  const draft = state.kind === "x01" ? { ...rest, start: String(start), legs: String(legs) } : rest;
  return { ...state, setup: { draft, hasLostPlayer: false, proposal: null, error: "" } };
}

/** @param {State} state @param {Partial<Draft>} fields @returns {State} */
function edit(state, fields) {
  const { setup } = state;
  return {
    ...state,
    setup: setup && { ...setup, draft: { ...setup.draft, ...fields }, proposal: null, error: "" },
  };
}

/** @param {State} state @param {number} index @returns {State} */
function removePlayer(state, index) {
  const { setup, game } = state;
  if (!setup) return state;
  const hasLostPlayer = setup.hasLostPlayer || index < game.rules.players.length;
  const players = setup.draft.players.filter((_, at) => at !== index);
  return edit({ ...state, setup: { ...setup, hasLostPlayer } }, { players });
}

/** @param {Draft} draft */
function namesIn({ players }) {
  return players.map((name, index) => name.trim() || `Player ${index + 1}`);
}

/** Darts stay with their place in the order, whatever name it is given. @param {Rules} rules @param {Draft} draft */
function keepingInWords({ players }, draft) {
  const names = namesIn(draft);
  const handovers = players.flatMap((old, index) =>
    names[index] === old ? [] : [`${names[index]} gets ${old}'s score`],
  );
  return `If you keep the darts, ${handovers.join(", and ") || "they are scored by these rules"}.`;
}

/** @param {State} state @param {boolean} keepsVisits @returns {State} */
function propose(state, keepsVisits) {
  if (!state.setup) return state;
  const { draft } = state.setup;
  const { start = "", legs = "", ...rest } = draft;
  const numbers = state.kind === "x01" && {
    start: wholeNumber(start) ?? NaN,
    legs: wholeNumber(legs) ?? NaN,
  };
  if (!Object.values(numbers).every(Number.isSafeInteger)) {
    return {
      ...state,
      setup: { ...state.setup, proposal: null, error: "The start and the legs must be whole numbers." },
    };
  }
  const rules = {
    ...rest,
    players: namesIn(draft),
    ...numbers,
    ...(!keepsVisits && { starters: undefined }),
  };
  return { ...state, setup: { ...state.setup, proposal: { rules, keepsVisits }, error: "" } };
}

/** @param {State} state @param {Send} send */
export function setupDialog({ kind, game, setup, outage }, send) {
  if (!setup) return null;
  const { draft, error } = setup;
  const change = (/** @type {Partial<Draft>} */ fields) => send(edit, fields);
  const onClose = () => send(set, { setup: null });
  const isPlaying = hasBegun(game);
  // Whoever was removed, their visits would pass to someone else.
  const canKeep = !setup.hasLostPlayer;
  const keeping = canKeep ? keepingInWords(game.rules, draft) : "Removing a player needs a new game.";
  const hint = isPlaying ? `${keeping} Undo can take back a new game.` : "";
  const actions = isPlaying
    ? [
        button("Start anew", () => send(propose, false)),
        button("Keep the darts", () => send(propose, true), { class: "primary", isAllowed: canKeep }),
      ]
    : [button("Save", () => send(propose, canKeep), { class: "primary" })];
  return {
    title: "Players and rules",
    class: "darts-dialog",
    onClose,
    body: [
      ...playerFields(
        draft.players,
        (players) => change({ players }),
        (index) => send(removePlayer, index),
      ),
      kind === "x01"
        ? x01Fields(draft, change)
        : checkField("Cut-throat: points go to your opponents", draft.scoring === "cut_throat", (isOn) =>
            change({ scoring: isOn ? "cut_throat" : "standard" }),
          ),
      message({ lines: 3, hint }, outage ? `${outage.detail} Trying again…` : error),
      h("div.row.even", {}, button("Cancel", onClose), ...actions),
    ],
  };
}

/** @param {string[]} names @param {(names: string[]) => void} onChange @param {(index: number) => void} onRemove */
function playerFields(names, onChange, onRemove) {
  const rows = names.map((name, index) => {
    const label = `Player ${index + 1}`;
    const rename = (/** @type {string} */ typed) =>
      onChange(names.map((old, at) => (at === index ? typed : old)));
    return h(
      "div.row",
      {},
      textField(label, name, rename, { placeholder: label }),
      button("✕", () => onRemove(index), {
        isAllowed: names.length > 1,
        "aria-label": `Remove player ${index + 1}`,
      }),
    );
  });
  return [
    h("div.stack", {}, ...rows),
    button("Add a player", () => onChange([...names, ""]), { isAllowed: names.length < MAX_PLAYERS }),
  ];
}

/** @param {Draft} draft @param {(fields: Partial<Draft>) => void} change */
function x01Fields(draft, change) {
  return h(
    "div.darts-fields",
    {},
    numberField("Start", draft.start ?? "", (start) => change({ start })),
    numberField("Legs to win", draft.legs ?? "", (legs) => change({ legs })),
    selectField("In", INS, draft.in ?? "", (value) => change({ in: value })),
    selectField("Out", OUTS, draft.out ?? "", (out) => change({ out })),
  );
}
