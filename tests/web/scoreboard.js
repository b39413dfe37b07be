// What the scoreboard's tests share.

import { sees, visit } from "./harness.js";

export const SMALL_TV = { width: 960, height: 540 };
const HD_TV = { width: 1280, height: 720 };

/** Opens a game, and gives it with ways to change it. A player may be a bare name. */
export async function open(server, players, fields = { lane: 7 }) {
  const entrants = players.map((player) => (typeof player === "string" ? { name: player } : player));
  return withControls(server, await server.api("POST", "/bowling/games", { players: entrants, ...fields }));
}

export function withControls(server, game) {
  const api = (method, path, body) => server.api(method, `/bowling/games/${game.id}${path}`, body);
  return {
    ...game,
    api,
    async bowl(...rolls) {
      for (const roll of rolls) await api("POST", "/rolls", { roll });
    },
    async next() {
      await api("POST", "/finish");
      return withControls(server, { ...(await api("POST", "/next")), token: game.token });
    },
  };
}

export const watch = (t, { url }, { id }, options) =>
  visit(t, `${url}/#/game/${id}`, { viewport: HD_TV, ...options });
export const laneOf = (server, lane) => server.api("GET", `/bowling/lanes/${lane}`);
export const isUp = (page, name) => sees(page, ".call strong", name);
export const says = (page, words) => sees(page, ".board-notice p", words);
export const isLive = (page) => page.locator(".offline:empty").waitFor({ state: "attached" });
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
