// One bowler's ten frames, drawn as the API gives them.

import { button, div, el, range, span } from "./dom.js";

/** @import { Roll, Sheet } from "./types.js" */

/**
 * @param {Sheet} sheet
 * @param {{ isUp: boolean, onPick?: (frame: number) => void }} options
 */
export function frames(sheet, { isUp, onPick }) {
  const cells = range(1, 10).map((number) => {
    const frame = sheet.frames.at(number - 1);
    const isNext = sheet.next?.frame === number;
    const content = [
      span("number", String(number)),
      span("boxes", ...boxes(number, frame?.rolls ?? []).map(box)),
      span("running", String(frame?.running_total ?? "")),
    ];
    const cell =
      onPick && (frame || isNext)
        ? button(null, () => onPick(number), { ariaLabel: `Correct frame ${number}` })
        : el("div");
    cell.className = isNext && isUp ? "frame current" : "frame";
    cell.append(...content);
    return cell;
  });
  return div("frames", ...cells);
}

/**
 * As on paper, the tenth frame has three boxes, and a strike before it goes in the corner.
 * @param {number} number @param {Roll[]} rolls
 */
function boxes(number, rolls) {
  if (number === 10) return [rolls.at(0), rolls.at(1), rolls.at(2)];
  return rolls.at(0)?.streak ? [undefined, rolls[0]] : [rolls.at(0), rolls.at(1)];
}

/** @param {Roll | undefined} roll */
function box(roll) {
  const kind = roll?.streak ? "strike" : roll?.mark === "/" ? "spare" : roll?.split ? "split" : "";
  return span("box", span(kind, roll?.mark.replace("-", "–") ?? ""));
}

/**
 * What a scorer would call after the latest ball, if it was a strike.
 * @param {Sheet} sheet
 */
export function cheer(sheet) {
  const streak = sheet.frames.at(-1)?.rolls.at(-1)?.streak;
  return streak ? (["Strike!", "Double!", "Turkey!"].at(streak - 1) ?? `${streak} in a row!`) : "";
}

/**
 * The pins in their triangle, back row first.
 * @param {(pin: number) => HTMLElement} draw
 */
export function triangle(draw) {
  const rows = [range(7, 10), range(4, 6), range(2, 3), [1]];
  return div("triangle", ...rows.map((pins) => div("", ...pins.map(draw))));
}

export const RULES = [
  ["ten_pin", "Ten-pin"],
  ["current_frame", "Current frame"],
];
export const NO_TAP = [["", "Off"], ...["9", "8", "7"].map((pins) => [pins, `${pins} pins`])];
