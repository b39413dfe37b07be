// Each screen starts in Firefox. The other tests use Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
// Playwright drives only its own build of Firefox.
import puppeteer from "puppeteer-core";
import { KEY, serve } from "./harness.js";

test("each screen works in Firefox", async (t) => {
  const server = await serve(t);
  const { id, token } = await server.api("POST", "/bowling/games", { lane: 3, players: [{ name: "Ana" }] });
  const executablePath = execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const sees = (selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);
  const show = async (address, selector, text) => {
    await page.goto(`${server.url}/${address}`);
    await sees(selector, text);
  };

  await show("#/bowling?marks=X+72", ".figure", "28");
  await show("#/pinball", ".summary .hint", "Best");
  await show("#/darts/x01", ".figure", "501");
  await show(`#/game/${id}/${token}`, ".turn", "Ana");
  await page.keyboard.press("x");
  await sees(".strike", "X");
  await show(`#/game/${id}`, ".scoreboard .strike", "X");
  await server.api("POST", `/bowling/games/${id}/finish`);
  await sees(".verdict", "scored 10");
  await show("#/desk", ".label", "Desk key");
  await page.type("input[type=password]", `${KEY}\n`);
  await sees(".tile", "Ana");
  await show("docs/", ".opblock-summary-path", "bowling");
  assert.deepEqual(faults, []);
});
