// What the tests of the playground's views share.

import { execSync } from "node:child_process";
import { serve, visit } from "./harness.js";

/** Opens a view on a server of its own, once its first answer has come. */
export async function open(t, view, options) {
  const server = await serve(t, { live: false });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, `${server.url}/#/${view}`, {
    permissions,
    reducedMotion: "reduce",
    ...options,
  });
  await settled(page);
  return page;
}

/** Another tab of the same browser, at the same address. `setUp` runs in it before the page does. */
export async function secondTab(page, setUp) {
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void window.open("", "_blank"));
  const tab = await opening;
  if (setUp) await tab.addInitScript(setUp);
  await tab.goto(page.url());
  await settled(tab);
  return tab;
}

/** Waits until the score answers everything entered. */
export const settled = (page) => page.locator(".summary[aria-busy=false]").waitFor();

export async function runCurl(page, cwd) {
  const command = await page.getByLabel("curl command").textContent();
  return JSON.parse(execSync(command, { cwd, stdio: "pipe" }));
}

/** Holds every request to `url` back, until the function that it gives is called. */
export async function holdRequests(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** Waits until what `selector` finds is drawn at less than half strength. */
export function fades(page, selector) {
  return page.locator(selector).evaluate(async (element) => {
    while (Number(getComputedStyle(element).opacity) > 0.5) await new Promise(requestAnimationFrame);
  });
}

export async function paste(field, text) {
  await field.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+V");
}
