// The form that brings somebody into a game, at the desk or a console. Somebody who was here earlier
// is picked, and only a newcomer's name is typed. What the form shows is what it sends.

import { button, checkField, numberField, selectField, textField, wholeNumber } from "./controls.js";
import { h } from "./dom.js";
import { NO_TAP } from "./rules.js";
import { isolated } from "./util.js";

/** @import { Arrival, Game, Series, Substitute, Summary } from "api-types" */
/** @import { Problem } from "./api.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {(Game | Summary)["players"][number]} Player */
/** @typedef {{ person: number, name: string, ref?: string, handicap: number, team?: string, no_tap?: number | null }} Person */
/** @typedef {{ name: string, member: string, handicap: string, noTap: string, team: string, blind: string, isVacant: boolean }} Fields */
/** What was picked or typed. A `doubt` is the server's, of who is meant. @typedef {Partial<Fields> & { person?: number, doubt?: Problem }} Typed */
/**
 * Where they come in: in a `leaver`'s place, perhaps `withBalls`, or in the next game beside those `joining`, or else at the end of this one.
 * @typedef {{ game: Game | Summary, series: Series | null, leaver?: Player, withBalls?: boolean, joining?: Typed[] }} Place
 */

/** @param {Player} player */
export function hasBowled(player) {
  return Boolean(("sheet" in player ? player.sheet : player).marks);
}

/** Whether a substitute would take over the game as it was bowled. A form keeps what it opened with. @param {Game | Summary} game @param {Player} leaver */
export function takesBalls(game, leaver) {
  return hasBowled(leaver) || game.status === "finished";
}

/** @param {Player} player @returns {Person} */
function personOf(player) {
  return { ...player, no_tap: ("sheet" in player ? player.sheet : player).no_tap };
}

/** Everyone who could come in. @param {Place} place @returns {Person[]} */
function outOf({ game, series, leaver, withBalls, joining }) {
  const known = [...(series?.away ?? []), ...(series?.people ?? []).filter((it) => !it.vacant && !it.erased)];
  const people = known.filter(({ person }, index) => known.findIndex((it) => it.person === person) === index);
  return people.flatMap((person) => {
    const row = game.players.find((player) => player.person === person.person);
    if (!row) return joining?.some((other) => other.person === person.person) ? [] : person;
    if (joining || (leaver && row.team !== leaver.team)) return [];
    if (withBalls) return row === leaver ? [] : personOf(row);
    const isIdle = row.paused || row.blind !== undefined;
    return isIdle && !(leaver && hasBowled(row)) ? personOf(row) : [];
  });
}

/** The line that whoever is picked has in this game, unless it is the leaver's. @param {Place} place @param {Typed} typed */
function otherLine({ game, leaver }, { person }) {
  return leaver && game.players.find((row) => row.person === person && row !== leaver);
}

/** The fields, where those that were left alone follow whoever is picked or has that number. @param {Place} place @param {Typed} typed @returns {Fields} */
export function fieldsOf({ game, series, leaver }, typed) {
  const isPicked = (/** @type {Person} */ { person, ref }) =>
    typed.person ? person === typed.person : ref && ref === typed.member?.trim();
  const picked = [...game.players.map(personOf), ...(series?.away ?? []), ...(series?.people ?? [])].find(
    isPicked,
  );
  /** @type {Partial<Person>} */
  const { name = "", handicap, no_tap, team } = picked ?? { no_tap: leaver && personOf(leaver).no_tap };
  const sides = game.pair ? (game.teams ?? []).map(({ name }) => name) : [];
  const side = sides.find((name) => name === team) ?? sides[0];
  const terms = { handicap: String(handicap || ""), noTap: String(no_tap ?? ""), team: side ?? team ?? "" };
  return { name, member: "", blind: "", isVacant: false, ...terms, ...typed };
}

/** What is wrong with the fields, or "". @param {Fields} fields */
export function faultIn({ name, handicap, blind }) {
  if (!name.trim()) return "Type the bowler's name.";
  if (Number.isNaN(wholeNumber(handicap))) return "A handicap is a whole number, such as 20.";
  return Number.isNaN(wholeNumber(blind)) ? "A blind score is a whole number, such as 150." : "";
}

/** As the API takes them. @param {Fields} fields */
export function termsOf({ handicap, team, noTap, blind, isVacant }) {
  return {
    handicap: wholeNumber(handicap) ?? 0,
    team: team || null,
    no_tap: wholeNumber(noTap),
    blind: wholeNumber(blind),
    vacant: isVacant && wholeNumber(blind) !== null,
  };
}

/** @param {Place} place @param {Typed} typed @returns {Arrival & Substitute} */
export function arrivalOf(place, typed) {
  if (place.withBalls && otherLine(place, typed)) return { swap_with: typed.person };
  const fields = fieldsOf(place, typed);
  const { handicap, no_tap, team, blind, vacant } = termsOf(fields);
  const who = typed.person
    ? { person: typed.person }
    : { name: fields.name, ref: fields.member.trim() || null };
  if (place.withBalls) return { ...who, handicap, with_balls: true };
  return { ...who, handicap, no_tap, ...(!place.leaver && { team, blind }), ...(vacant && { vacant }) };
}

/** @param {Place} place @param {Typed} typed */
export function wordsFor(place, typed) {
  const { game, leaver, withBalls, joining } = place;
  if (!leaver)
    return {
      title: "Add a bowler",
      action: "Add",
      hint: joining ? "" : "They are up until they have caught up.",
    };
  const name = isolated(leaver.name);
  const team = leaver.team ? ` They bowl for ${isolated(leaver.team)}.` : "";
  const hint = `${name} keeps any earlier games.${team}`;
  if (!withBalls) return { title: `Substitute for ${name}`, action: "Bring in", hint };
  const title = `Who bowled game ${game.series_game} as ${name}?`;
  if (otherLine(place, typed)) return { title, action: "Swap them", hint: "No other game changes." };
  const gift = `They get all of ${name}'s balls in this game, and no other game changes.${team}`;
  return { title, action: "Give them the game", hint: gift };
}

/** What picking somebody does that the fields do not show. @param {Place} place @param {Typed} typed */
function consequences(place, typed) {
  const { leaver, withBalls } = place;
  const picked = outOf(place).find(({ person }) => person === typed.person);
  const other = otherLine(place, typed);
  const [name, own, number] = [leaver?.name, picked?.name, typed.member?.trim()].map(
    (it) => it && isolated(it),
  );
  const words = [
    other && withBalls && `${name} and ${own} swap lines in this game, and each keeps their handicap.`,
    other?.blind !== undefined &&
      withBalls &&
      `${name} becomes the blind, with ${other.blind}, which the console can change.`,
    other && !withBalls && `${own} gives up their own line, so there is one fewer.`,
    leaver?.team &&
      picked?.team &&
      picked.team !== leaver.team &&
      `${own} has bowled for ${isolated(picked.team)}, and a league match cannot have them in both teams.`,
    number &&
      typed.member?.trim() !== picked?.ref &&
      `Number ${number} is not saved here. Give it to them afterwards, under Name or number.`,
  ].filter(Boolean);
  return words.length > 0 && h("p.callout", { role: "alert" }, words.join(" "));
}

/**
 * @param {Place} place @param {Typed} typed @param {(typed: Typed) => void} onChange
 * @param {Child} [memberField] a newcomer's, at the desk
 * @returns {Child[]}
 */
export function arrivalFields(place, typed, onChange, memberField) {
  const fields = fieldsOf(place, typed);
  const edit = (/** @type {Typed} */ edits) => onChange({ ...typed, ...edits, doubt: undefined });
  // What was typed for a newcomer stays, if they turn out to have been here.
  const isTerm = (/** @type {[string, unknown]} */ [field]) =>
    ["handicap", "noTap", "team", "member"].includes(field);
  const terms = typed.person ? {} : Object.fromEntries(Object.entries(typed).filter(isTerm));
  const pick = (/** @type {number | undefined} */ person) => onChange({ ...terms, person });
  const people = outOf(place).map(({ person, name }) => {
    const isPicked = person === typed.person;
    return button(h("bdi", {}, name), () => (isPicked ? onChange({}) : pick(person)), {
      key: person,
      "aria-pressed": isPicked,
    });
  });
  const which = place.withBalls ? "handicap" : place.leaver ? "bowling" : "all";
  const onName = (/** @type {string} */ name) => (typed.person ? onChange({ name }) : edit({ name }));
  return [
    textField("Name", fields.name, onName, { name: "name" }),
    typed.doubt && question(place, typed.doubt, fields.name, pick, edit),
    people.length > 0 &&
      h(
        "div.row.wrapping",
        { role: "group", "aria-label": "Here earlier" },
        h("span.hint", {}, "Or pick:"),
        ...people,
      ),
    typed.person ? consequences(place, typed) : memberField,
    ...(place.withBalls && otherLine(place, typed) ? [] : termFields(place.game, fields, edit, which)),
  ];
}

/**
 * @param {Place} place @param {Problem} doubt @param {string} name
 * @param {(person?: number) => void} pick @param {(edits: Typed) => void} edit
 */
function question(place, { person, pointer }, name, pick, edit) {
  const known = outOf(place).find((it) => it.person === person);
  const other = `${name.trim()} B`;
  const no = pointer?.endsWith("/ref")
    ? button("No, clear the number", () => edit({ member: "" }))
    : button(`No, call them ${isolated(other)}`, () => edit({ name: other }));
  const words = known
    ? `Is this ${isolated(known.name)}, who ${place.game.players.some((row) => row.person === person) ? "is in this game" : "was here earlier"}?`
    : "Somebody in this party already has that name or number. Change it, unless you can pick them below.";
  return h(
    "div.callout.stack",
    { role: "alert" },
    words,
    known &&
      h(
        "div.row.even",
        {},
        button("Yes, the same person", () => pick(person)),
        no,
      ),
  );
}

/**
 * @param {Game | Summary} game @param {Fields} fields @param {(edits: Typed) => void} edit
 * @param {"handicap" | "bowling" | "all"} which the second has no-tap too, and the last their place in a team
 */
export function termFields({ teams = [], pair }, fields, edit, which) {
  const names = new Set([...(pair ? [] : [""]), ...teams.map(({ name }) => name), fields.team]);
  const choices = [...names].map((name) => [name, name || "None"]);
  return [
    h(
      "div.row",
      {},
      numberField("Handicap", fields.handicap, (handicap) => edit({ handicap }), { placeholder: "0" }),
      which !== "handicap" && selectField("No-tap", NO_TAP, fields.noTap, (noTap) => edit({ noTap })),
    ),
    which === "all" &&
      (choices.length > 1 || fields.blind) &&
      h(
        "div.row",
        {},
        choices.length > 1 && selectField("Team", choices, fields.team, (team) => edit({ team })),
        numberField("Blind score, if absent", fields.blind, (blind) => edit({ blind })),
      ),
    fields.blind && checkField("This place is vacant", fields.isVacant, (isVacant) => edit({ isVacant })),
  ];
}

/**
 * What a new name means, which only the person who typed it knows.
 * @param {Place & { leaver: Player }} place @param {string} name
 * @param {{ onSame: () => void, onOther: () => void }} answers
 */
export function renamingQuestion(place, name, { onSame, onOther }) {
  const [from, to] = [place.leaver.name, name.trim()].map(isolated);
  const isTaken = place.series?.people.some((person) => person.name === name.trim());
  const swap = takesBalls(place.game, place.leaver)
    ? `gets ${from}'s balls in game ${place.game.series_game}`
    : `takes ${from}'s place`;
  return {
    title: `Is ${to} the same person as ${from}?`,
    body: [
      button("Yes, correct the name", onSame),
      h(
        "p.hint",
        {},
        `It changes in all of their games tonight.${isTaken ? ` There would be two people called ${to}.` : ""}`,
      ),
      button("No, somebody else", onOther),
      h(
        "p.hint",
        {},
        `${to} ${swap}. If they only bowl from the next game on, bring them in for that game instead.`,
      ),
    ],
  };
}
