import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, press, sees, snap } from "./harness.js";
import { fades, holdRequests, open, runCurl } from "./playground.js";

const field = (page) => page.getByLabel("Or type the throws");

test("three darts and their working", async (t) => {
  const page = await open(t, "darts/kakao");
  await press(page, "1", "Single", "2", "Double", "Star *", "4", "3", "Triple");
  await sees(page, ".figure", "37");
  const second = await page.locator("tbody tr:nth-child(2) td").allTextContents();
  assert.deepEqual(second, ["2", "2D*", "2² = 4", "× 2", "8", "10"]);
  assert.equal((await runCurl(page)).total, 37);
  await snap(page, "kakao");

  await field(page).fill("11S");
  await sees(page, ".error", /0 to 10/);
  await sees(page, ".figure", "–");
  await fades(page, ".throws");
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await snap(page, "kakao-phone");
});

test("a star counts on a slow link", async (t) => {
  const page = await open(t, "darts/kakao");
  const release = await holdRequests(page, "**/darts/score");
  await press(page, "1", "Single", "Star *");
  release();
  await sees(page, ".figure", "2");
});

test("Undo takes back one tap", async (t) => {
  const page = await open(t, "darts/kakao");
  await press(page, "2", "Double", "Oops #", "10", "New game");
  for (const marks of ["2D#10", "2D#", "2D", "2", ""]) {
    await press(page, "Undo");
    assert.equal(await field(page).inputValue(), marks);
  }
});

test("the puzzle's address opens it, whichever game was played last", async (t) => {
  const page = await open(t, "darts/cricket");
  await page.goto(new URL("#/darts?marks=1S2D*3T", page.url()).href);
  await sees(page, ".figure", "37");
});
