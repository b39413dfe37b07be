// One bowler's ten frames, drawn as the API gives them.

import { h } from "./dom.js";
import { last, range } from "./util.js";

/** @import { Roll, Sheet } from "api-types" */

export const PERFECT = "Perfect game!";

/**
 * @param {Sheet | null} sheet `null` for a blank one
 * @param {{ isUp: boolean, onPick?: (frame: number) => void }} options `onPick` makes the frames buttons
 */
export function frames(sheet, { isUp, onPick }) {
  const cells = range(1, 10).map((number) => {
    const frame = sheet?.frames[number - 1];
    const isNext = sheet?.next?.frame === number;
    const props = { class: isNext && isUp && "current" };
    const content = [
      h("span.number", {}, number),
      h("span.boxes", {}, ...boxes(number, frame?.rolls ?? []).map(box)),
      h("span.running", {}, frame?.running_total),
    ];
    if (!onPick || !(frame || isNext)) return h("div.frame", props, ...content);
    const action = { type: "button", "aria-label": `Correct frame ${number}`, onclick: () => onPick(number) };
    return h("button.frame", { ...props, ...action }, ...content);
  });
  return h("div.frames", {}, ...cells);
}

/**
 * As on paper, the tenth frame has three boxes, and a strike before it goes in the corner.
 * @param {number} number @param {(Roll | undefined)[]} rolls
 */
function boxes(number, [first, second, third]) {
  if (number === 10) return [first, second, third];
  return first?.streak ? [undefined, first] : [first, second];
}

/** @param {Roll | undefined} roll */
function box(roll) {
  const kind = roll?.streak ? "strike" : roll?.mark === "/" ? "spare" : roll?.split && "split";
  return h("span.box", {}, h("span", { class: kind }, roll?.mark.replace("-", "–")));
}

/**
 * What a scorer would call after the latest ball, if it was a strike.
 * @param {Sheet} sheet
 */
export function cheer(sheet) {
  const streak = last(sheet.frames.flatMap((frame) => frame.rolls))?.streak;
  if (isPerfect(sheet)) return PERFECT;
  return streak ? (["Strike!", "Double!", "Turkey!"][streak - 1] ?? `${streak} strikes in a row!`) : "";
}

/** @param {{ total?: number }} score a game's, without handicap */
export function isPerfect({ total }) {
  return total === 300;
}

/** Why a player is not bowling, or "". @param {{ vacant?: boolean, blind?: number, paused: boolean }} player */
export function noteOn({ vacant, blind, paused }) {
  if (vacant) return "vacant";
  if (blind !== undefined) return "blind";
  return paused ? "paused" : "";
}
