// What the tests of the console share.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { sees, serve, visit } from "./harness.js";
import { network } from "./network.js";

export const MATCH = {
  lane: 7,
  pair: true,
  players: [
    { name: "Al", team: "Pins" },
    { name: "Bo", team: "Pins" },
    { name: "Cy", team: "Gutters" },
    { name: "Di", team: "Gutters" },
  ],
};

/** Opens Ana and Ben's game, and its console behind a proxy. `viaLane` uses that lane's own link. */
export async function open(t, { opening, viaLane, ...options } = {}) {
  const server = await serve(t);
  const net = await network(t, server);
  const players = [{ name: "Ana" }, { name: "Ben" }];
  const game = await server.api("POST", "/bowling/games", { lane: 3, players, ...opening });
  const link = viaLane ? await server.api("GET", `/bowling/lanes/${viaLane}`) : game;
  const page = await visit(t, `${net.url}/#/game/${link.id}/${link.token}`, options);
  await page.getByText("Tap any frame").waitFor();
  /** A request from somewhere else. */
  const elsewhere = (method, route, body) => server.api(method, `/bowling/games/${game.id}${route}`, body);
  /** Waits until the server has these marks. */
  async function saved(...expected) {
    const marks = async () => (await elsewhere("GET", "")).players.map(({ sheet }) => sheet.marks);
    for (let tries = 0; tries < 200 && String(await marks()) !== String(expected); tries += 1)
      await pause(100);
    assert.deepEqual(await marks(), expected);
  }
  return { server, net, game, page, elsewhere, saved };
}

/** Waits until the console has nothing left to send. */
export const idle = (page) => page.locator(".console .actions[aria-busy=false]").waitFor();

/** Presses buttons in the open dialog. */
export async function choose(page, ...names) {
  for (const name of names) await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Waits until the console knows that it is cut off. */
export async function cut(net, page) {
  net.cut();
  await page.getByText("Offline. Reconnecting").waitFor();
}

/** Waits until the keys, and the banner above the sheets, are this bowler's. */
export async function isUp(page, name, frame, ball) {
  await sees(page, ".turn [role=status]", `${name}Frame ${frame}, ball ${ball}`);
  await sees(page, ".banner .call", new RegExp(`^${name}is up.* frame ${frame}, ball ${ball}$`));
}

/** Gives a function that picks from a list, the same way for the same seed. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

export const undo = (page, what) => page.locator(".undo", { hasText: `Undo ${what}` }).click();
