// What the tests of the desk share.

import { control, KEY, press, visit } from "./harness.js";

export const OPENING = /^POST \/bowling\/games$/;

export const field = (page, label, index = 0) => page.getByLabel(label, { exact: true }).nth(index);
export const inDialog = (page, name) => control(page.locator("dialog"), name).click();
export const tile = (page, text) => page.locator(".tile", { hasText: text });
export const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const forPlayer = (page, name, action) =>
  control(page.getByRole("group", { name, exact: true }), action);
export const named = (...names) => names.map((name) => ({ name }));
export const open = (server, lane, ...names) =>
  server.api("POST", "/bowling/games", { lane, players: named(...names) });
export const gamesOf = async (server) => (await server.api("GET", "/bowling/games")).games;
export const lanesOf = async (server) =>
  (await server.api("GET", "/bowling/lanes")).lanes.flatMap(({ lane, game }) =>
    game ? `${lane} ${game.players[0].name}` : [],
  );

export async function enterKey(page, key = KEY) {
  await field(page, "Desk key").fill(key);
  await press(page, "Unlock");
  await control(page, "Lock").waitFor();
}

export async function unlock(t, { url }, options) {
  const page = await visit(t, `${url}/#/desk`, options);
  await enterKey(page);
  return page;
}

export async function typeParty(page, lane, name) {
  await press(page, "Open a lane");
  await field(page, "Lane").fill(lane);
  await field(page, "Name").fill(name);
}

export async function linksOf(page) {
  await page.locator("svg.qr").nth(1).waitFor();
  return page.locator(".link a").allTextContents();
}

/** Opens a match on lanes 7 and 8, in which Ana and Al bowl for Pins, and Bo and Cy for Gutters. */
export function openMatch(server) {
  const players = named("Ana", "Al", "Bo", "Cy").map((player, index) => ({
    ...player,
    ref: `m-${index + 1}`,
    team: index < 2 ? "Pins" : "Gutters",
  }));
  return server.api("POST", "/bowling/games", { lane: 7, pair: true, players });
}

/** Gives everyone who can bowl one frame of nine, and ends the game. */
export async function bowlBriefly(server, id) {
  const { players } = await server.api("GET", `/bowling/games/${id}`);
  for (const { player } of players.filter(({ paused, blind }) => !paused && blind === undefined)) {
    await server.api("PUT", `/bowling/games/${id}/players/${player}/frames/1`, { rolls: [9, 0] });
  }
  await server.api("POST", `/bowling/games/${id}/finish`);
}

export async function nextGame(server, id) {
  await bowlBriefly(server, id);
  return server.api("POST", `/bowling/games/${id}/next`);
}
