// Each screen starts in Firefox. The other tests use Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { KEY, sees, serve } from "./harness.js";

test("each screen works in Firefox", async (t) => {
  const server = await serve(t);
  const { id, token } = await server.api("POST", "/bowling/games", { lane: 3, players: [{ name: "Ana" }] });
  const executablePath = execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  t.after(() => browser.close());
  // Debian's Firefox cannot emulate these.
  const page = await browser.newPage({
    colorScheme: null,
    contrast: null,
    forcedColors: null,
    reducedMotion: null,
  });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const show = async (address, selector, text) => {
    await page.goto(`${server.url}/${address}`);
    await sees(page, selector, text);
  };

  await show("#/bowling?marks=X+72", ".figure", "28");
  await show("#/pinball", ".summary .hint", /^Best/);
  await show("#/darts/x01", ".figure", "501");
  await show(`#/game/${id}/${token}`, ".turn div", "Ana");
  await page.keyboard.press("x");
  await show(`#/game/${id}`, ".strike", "X");
  await server.api("POST", `/bowling/games/${id}/finish`);
  await sees(page, ".verdict", "Anafinished with 10");
  await show("#/desk", ".label", "Desk key");
  await page.getByLabel("Desk key").fill(KEY);
  await page.keyboard.press("Enter");
  await sees(page, ".tile", /Ana/);
  await show("docs/", ".opblock-summary-path", /bowling/);
  assert.deepEqual(faults, []);
});
