// A bounce acts once, and every other tap counts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { open } from "./console.js";
import { control, doubleTap, press, tapApart } from "./harness.js";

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

test("quick taps on one key, on neighbouring pins and on Enter all count", async (t) => {
  const { page, saved } = await open(t, { hasTouch: true });
  const controls = (...names) => names.map((name) => control(page, name));
  await tapApart(250, ...controls("3", "3", "5", "2"));
  await saved("33", "52");
  await press(page, "Pin deck");
  await tapApart(200, ...controls("Pin 7", "Pin 8", "Enter: all down"));
  await saved("33 (8)", "52");
});

test("a tap that is ignored is shown", async (t) => {
  const { page } = await open(t, { hasTouch: true });
  await page.evaluate(() => {
    window.shown = [];
    Element.prototype.animate = function () {
      window.shown.push(this.textContent);
    };
  });
  await doubleTap(control(page, "7"));
  await tapApart(0, control(page, "9"));
  assert.deepEqual(await page.evaluate(() => window.shown), ["7", "9"]);
});
