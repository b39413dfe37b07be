// Every screen's link to a sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unlock } from "./desk.js";
import { press, serve } from "./harness.js";

/** Each shows a game's link from a fresh start, on a desk that is unlocked. */
const SCREENS = {
  "earlier games": { address: () => "desk/games" },
  party: { address: () => "desk/lanes", show: (page) => page.locator(".tile").click() },
  bowler: {
    address: () => "desk/bowlers",
    async show(page) {
      await page.getByLabel("Member number").fill("m-1");
      await press(page, "Look up");
    },
  },
  // Last, because a reload away from the desk locks it.
  scoreboard: { address: ({ id }) => `game/${id}` },
};

for (const [timeZone, tz, time] of [
  ["America/Los_Angeles", "&tz=America%2FLos_Angeles", /\d P[SD]T/],
  ["Etc/GMT+5", "&tz=Etc%2FGMT%2B5", /\d -05/],
  ["Mars/Olympus_Mons", "", /\d UTC/],
]) {
  test(`every link to a sheet works in a browser whose zone is ${timeZone}`, async (t) => {
    const server = await serve(t);
    const game = await server.api("POST", "/bowling/games", {
      lane: 3,
      players: [{ name: "Ana", ref: "m-1" }],
    });
    const page = await unlock(t, server);
    await page.addInitScript((timeZone) => {
      Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ timeZone });
    }, timeZone);
    const path = `bowling/games/${game.id}?format=svg${tz}`;
    for (const { address, show } of Object.values(SCREENS)) {
      await page.goto(`${server.url}/#/${address(game)}`);
      await page.reload();
      await show?.(page);
      await page.locator(`a[href="${path}"]`).waitFor();
    }
    assert.match(await (await fetch(`${server.url}/${path}`)).text(), time);
  });
}
