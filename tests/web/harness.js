// The debug binary and a real Chromium. With SCREENSHOTS set to a folder, `snap` saves into it.
// PATIENCE_MS is how long a test waits for something to appear.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const KEY = "a-key-for-the-browser-tests";
export const STAFF_KEY = "a-staff-key-for-the-browser-tests";
export const TV = { width: 1920, height: 1080 };
export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

const BINARY = fileURLToPath(new URL("../../target/debug/alley", import.meta.url));

let browser;
before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await chromium.launch({ executablePath });
});
after(() => browser.close());

export async function serve(t, { live = true } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "alley-"));
  let child;
  const server = {
    url: "http://127.0.0.1:0",
    async start() {
      const env = {
        ALLEY_LISTEN: new URL(server.url).host,
        ...(live && { ALLEY_API_KEY: KEY, ALLEY_STAFF_KEY: STAFF_KEY }),
      };
      child = spawn(BINARY, { cwd, env });
      for await (const [line] of on(createInterface(child.stderr), "line")) {
        if (line.includes("listening")) server.url = line.match(/http:\S+/)[0];
        if (line.includes(live ? "the database is open" : "listening")) return;
      }
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async api(method, path, body) {
      const headers = { Authorization: `Bearer ${KEY}`, Connection: "close" };
      const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
      assert.ok(response.ok, `${method} ${path}: ${response.status}`);
      return response.status === 204 ? null : response.json();
    },
  };
  await server.start();
  t.after(async () => {
    await server.stop();
    rmSync(cwd, { recursive: true });
  });
  return server;
}

/** A page that fails its test on a script error, a broken policy, or a request that strays. */
export async function visit(t, url, options = {}) {
  const page = await browser.newPage({ viewport: LAPTOP, ...options });
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) =>
    dialog.type() === "beforeunload" ? dialog.accept() : faults.push(dialog.message()),
  );
  page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    const { origin, search } = new URL(request.url());
    const hasSecret = search.includes(KEY) || /[\da-f]{32}/.test(search);
    if (origin !== new URL(url).origin || hasSecret || request.headers().referer) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** The widest common font, and a narrow one. */
export const FONTS = ["DejaVu Sans", "Liberation Sans Narrow"];

/** Loads the page again as a device would whose own font is this one. It must be installed. */
export async function inFont(page, family) {
  assert.ok(execSync(`fc-list "${family}"`).length, `${family} is not installed`);
  await page.route("**/shared/base.css", async (route) => {
    const css = await (await route.fetch()).text();
    assert.ok(css.includes("system-ui"));
    await route.fulfill({ contentType: "text/css", body: css.replace("system-ui", `"${family}"`) });
  });
  await page.reload();
}

export const control = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...names) {
  for (const name of names) await control(page, name).click();
}

/** Touches each in turn, on a page with `hasTouch`, once the screen has been still for a moment. */
export async function tapApart(ms, ...locators) {
  const page = locators[0].page();
  await locators[0].scrollIntoViewIfNeeded();
  await page.waitForTimeout(400);
  const boxes = await Promise.all(locators.map((locator) => locator.boundingBox()));
  const session = await page.context().newCDPSession(page);
  // With their own times, the touches are that far apart however busy the machine is.
  const start = Date.now();
  for (const [index, { x, y, width, height }] of boxes.entries()) {
    const timestamp = (start + index * ms) / 1000;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await pause(Math.max(0, start + index * ms - Date.now()));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
}

/** A finger's bounce. */
export const doubleTap = (locator) => tapApart(100, locator, locator);

/** The quickest that somebody taps twice on purpose. */
export const tapTwice = (locator) => tapApart(250, locator, locator);

/** Waits until something that `selector` finds has this text, or text that matches. */
export function sees(page, selector, text) {
  const matches = typeof text === "string" ? new RegExp(`^${text.replace(/[^\w ]/g, "\\$&")}$`) : text;
  return page.locator(selector).filter({ hasText: matches }).first().waitFor();
}

/** Checks that nothing runs off the side, and saves a screenshot if asked to. */
export async function snap(page, name) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}.png`),
      fullPage: true,
      animations: "disabled",
    });
  }
}
