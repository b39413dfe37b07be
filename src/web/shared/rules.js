// The choices of bowling rules, each a value and its label. The first is the API's default.

export const RULES = [
  ["ten_pin", "Ten-pin"],
  ["current_frame", "Current-frame scoring"],
];

/** From the fewest strikes to the most. */
export const NO_TAP = [["", "Off"], ...["9", "8", "7"].map((pins) => [pins, `${pins} pins`])];
