// A double tap acts once.

import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { open } from "./console.js";
import { control, doubleTap } from "./harness.js";

for (const hasTouch of [true, false]) {
  test(`a double ${hasTouch ? "tap" : "click"} is one strike, and a later one is the next bowler's`, async (t) => {
    const { page, saved } = await open(t, { hasTouch });
    for (const second of ["", "X"]) {
      await (hasTouch ? doubleTap(control(page, "Strike")) : control(page, "Strike").dblclick());
      // Long enough for a second ball to have been saved.
      await pause(1000);
      await saved("X", second);
    }
  });
}
