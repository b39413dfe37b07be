import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, sees, serve, snap, visit } from "./harness.js";

async function openDocs(t, options) {
  const { url } = await serve(t, { live: false });
  return visit(t, `${url}/docs`, options);
}

test("Try it out and Execute send the example, in the chosen format", async (t) => {
  const page = await openDocs(t);
  // The harness takes any query string for a stray request, but here `?format=` is the point.
  page.removeAllListeners("request");
  const answer = ".live-responses-table .response-col_description pre";

  await page.getByText("Score a bowling game").click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.getByRole("button", { name: "Execute" }).click();
  await sees(page, answer, /"total": 51/);

  await page.locator("[data-param-name=format] select").selectOption("text");
  await page.getByRole("button", { name: "Execute" }).click();
  await sees(page, answer, /Total 51, at most 261/);
  await snap(page, "docs");
});

test("behind a proxy's prefix, Execute stays under that prefix", async (t) => {
  const { url } = await serve(t, { live: false });
  const page = await visit(t, `${url}/healthz`);
  const strays = [];
  await page.route("**", async (route) => {
    const asked = route.request().url();
    if (!asked.startsWith(`${url}/alley/`)) strays.push(asked);
    await route.fulfill({ response: await route.fetch({ url: asked.replace("/alley/", "/") }) });
  });
  await page.goto(`${url}/alley/docs/`);
  await page.getByText("Score a bowling game").click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.getByRole("button", { name: "Execute" }).click();
  await sees(page, ".live-responses-table pre", /"total": 51/);
  await sees(page, ".curl-command", /\/alley\/bowling\/score/);
  assert.deepEqual(strays, []);
});

test("the docs have a title, fit a phone, and link to the errors and home", async (t) => {
  const page = await openDocs(t, { viewport: PHONE, isMobile: true });
  await page.getByText("Score a bowling game").waitFor();
  assert.equal(await page.title(), "alley API");
  assert.equal(await page.evaluate(() => innerWidth), PHONE.width);
  await snap(page, "docs-phone");

  await page.getByRole("link", { name: "Errors", exact: true }).click();
  await sees(page, "#too_many_pins h2", "Too many pins");
  await snap(page, "docs-errors-phone");

  await page.getByRole("link", { name: "alley", exact: true }).click();
  await page.waitForURL(({ pathname }) => pathname === "/");
});
