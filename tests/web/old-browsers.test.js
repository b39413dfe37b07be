// Chromium stands in for older browsers, with what they lack taken away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sees, serve, snap, visit } from "./harness.js";

const TOO_OLD = "This browser is too old for this page";
const notices = (page) => page.locator(".unsupported:visible h1").allTextContents();

test("without dialogs, the views that need them say so, and the others work", async (t) => {
  const server = await serve(t);
  const { id, token } = await server.api("POST", "/bowling/games", { players: [{ name: "Ana" }] });
  const page = await visit(t, server.url);
  await page.addInitScript(() => {
    for (const name of ["showModal", "close"]) delete HTMLDialogElement.prototype[name];
  });
  await page.reload();
  for (const view of ["desk", "darts", `game/${id}/${token}`]) {
    await page.goto(`${server.url}/#/${view}`);
    await sees(page, "h1", TOO_OLD);
    await snap(page, "too-old");
    await page.goto(`${server.url}/#/game/${id}`);
    await page.getByText("Ana").first().waitFor();
    assert.deepEqual(await notices(page), []);
  }
});

for (const [browser, prepare, words] of [
  ["lacks the styles", (page) => page.addInitScript(() => (CSS.supports = () => false)), TOO_OLD],
  [
    "cannot read the modules",
    (page) => {
      page.removeAllListeners("pageerror");
      return page.route("**/shared/dom.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "a ?!= b" }),
      );
    },
    TOO_OLD,
  ],
  [
    "did not get a module",
    (page) => page.route("**/shared/dom.js", (route) => route.abort()),
    "This page did not load",
  ],
]) {
  test(`a browser that ${browser} is told so`, async (t) => {
    const page = await visit(t, (await serve(t, { live: false })).url);
    assert.deepEqual(await notices(page), []);
    await prepare(page);
    await page.reload();
    await sees(page, ".unsupported:visible h1", words);
  });
}
