// Each view fetches only its own files, and only once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sees, serve, visit } from "./harness.js";

/** The bytes of each request that reached the server, up to the first that is asked again. */
function traffic(page) {
  return page.evaluate(() => {
    const entries = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
    const sizes = new Map(entries.reverse().map(({ name, transferSize }) => [name, transferSize]));
    return [...sizes.values()].filter(Boolean);
  });
}

test("a scoreboard takes at most 35 requests and 80 kB, and then at most 4 requests", async (t) => {
  const server = await serve(t);
  const { id } = await server.api("POST", "/bowling/games", { players: [{ name: "Ana" }] });
  const page = await visit(t, `${server.url}/#/game/${id}`);
  await sees(page, ".call strong", "Ana");
  const cold = await traffic(page);
  assert.ok(cold.length > 10 && cold.length <= 35, `${cold.length} requests`);
  assert.ok(cold.reduce((sum, bytes) => sum + bytes) <= 80_000);
  await page.reload();
  await sees(page, ".call strong", "Ana");
  assert.ok((await traffic(page)).length <= 4);
});

test("a page that cannot fetch a view says so, and reloads until it can", async (t) => {
  const page = await visit(t, (await serve(t, { live: false })).url);
  await page.locator(".keypad").waitFor();
  await page.route("**/pinball/view.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByRole("link", { name: "Pinball" }).click();
  await sees(page, "h1:visible", "This page did not load");
  await page.locator(".board").waitFor();
});

for (const file of ["main.js", "base.css", "board.css", "board/state.js"]) {
  test(`a TV that loses ${file} and then its network recovers by itself, with its styles`, async (t) => {
    const server = await serve(t);
    const { id } = await server.api("POST", "/bowling/games", { players: [{ name: "Ana" }] });
    const page = await visit(t, `${server.url}/health`);
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    let tries = 0;
    await page.route(`${server.url}/`, (route) =>
      route.request().method() === "HEAD" && ++tries < 2 ? route.abort() : route.continue(),
    );
    await page.goto(`${server.url}/#/game/${id}`);
    await page.waitForEvent("load");
    await sees(page, ".call strong", "Ana");
    const styles = await page.locator(".scoreboard").evaluate((board) => {
      const { position, boxSizing } = getComputedStyle(board);
      return [position, boxSizing];
    });
    assert.deepEqual([tries, ...styles], [2, "fixed", "border-box"]);
  });
}
