import assert from "node:assert/strict";
import { test } from "node:test";
import { enterKey, field, forPlayer, goTo, nextGame, open, openMatch, tile, unlock } from "./desk.js";
import { control, FONTS, inFont, LAPTOP, PHONE, press, sees, serve, snap } from "./harness.js";

const SMALL_PHONE = { width: 320, height: 640 };
const NAMES = [
  "Ana",
  "Christopher Anderson",
  "민준",
  "ليلى",
  "Tom",
  "Zoë",
  "Priya",
  "Mateo",
  "Ingrid",
  "Kofi",
];

/** The dialog's buttons that have a word broken, or wider than they are. */
const brokenButtons = (page) =>
  page.locator("dialog button, dialog .action").evaluateAll((buttons) =>
    buttons.flatMap((button) =>
      [...button.textContent.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(button.firstChild, index);
        range.setEnd(button.firstChild, index + word.length);
        return range.getClientRects().length > 1 || button.scrollWidth > button.clientWidth ? word : [];
      }),
    ),
  );

test("48 lanes fit a laptop and stay current, whatever its clock says", async (t) => {
  const server = await serve(t);
  const games = [];
  for (let lane = 1; lane <= 48; lane += 1) {
    const pair = lane <= 8;
    const players = Array.from({ length: pair ? 6 : 1 + (lane % 5) }, (_, index) => ({
      name: NAMES[(lane * 3 + index) % NAMES.length],
      team: pair ? ["Pin Pals", "Gutter Gang"][index % 2] : null,
    }));
    if (lane % 9 === 0) await server.api("GET", `/bowling/lanes/${lane}`);
    else games.push(await server.api("POST", "/bowling/games", { lane, pair, players, max_games: 3 }));
    if (pair) lane += 1;
  }
  for (const [index, { id, players }] of games.entries()) {
    const balls = process.env.SCREENSHOTS ? players.length * (2 + ((index * 5) % 11)) : 0;
    for (let ball = 0; ball < balls; ball += 1) {
      const { up } = await server.api("GET", `/bowling/games/${id}`);
      if (up)
        await server.api("POST", `/bowling/games/${id}/rolls`, {
          roll: up.ball > 1 ? 1 : 7 + ((ball + index) % 3),
        });
    }
  }
  const page = await unlock(t, server);
  for (const font of FONTS) {
    await inFont(page, font);
    await page.locator(".tile").first().waitFor();
    await snap(page, `desk-floor-${font}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), font);
  }
  await page.unrouteAll();
  await page.clock.install({ time: Date.now() - 5 * 3_600_000 });
  await page.goto(`${server.url}/?again#/desk`);
  await enterKey(page);
  await sees(page, ".tile .played", /^\d min$/);
  await page.clock.fastForward("01:10:00");
  await sees(page, ".tile .played", /^1 h 1\d min$/);
  assert.equal(await page.locator(".tile").count(), 44);
  await snap(page, "desk-floor");
  await server.api("POST", `/bowling/games/${games[6].id}/finish`);
  await sees(page, ".tile .progress", "Game 1 of 3 · Finished");
  await page.setViewportSize(PHONE);
  await snap(page, "desk-floor-phone");
  await server.stop();
  await sees(page, ".desk-news", /Offline/);
});

for (const font of FONTS) {
  test(`six names, and names that start alike, are shown whole in ${font}`, async (t) => {
    const server = await serve(t);
    for (let lane = 1; lane <= 48; lane += 1) await server.api("GET", `/bowling/lanes/${lane}`);
    const players = ["Michael", "Miranda", "Al", "Bo", "Alexandra", "Mohammed"].map((name) => ({
      name,
      handicap: 120,
    }));
    await server.api("POST", "/bowling/games", { lane: 2, players });
    await open(server, 3, "Christopher Anderson-Smith", "Christopher Andrews", "Al", "Bo", "Cy");
    const page = await unlock(t, server);
    await inFont(page, font);
    await tile(page, "Michael").waitFor();
    for (const size of [LAPTOP, SMALL_PHONE]) {
      await page.setViewportSize(size);
      const names = page.locator(".tile bdi");
      const areCut = await names.evaluateAll((all) => all.map((name) => name.scrollWidth > name.clientWidth));
      assert.deepEqual(areCut, Array(11).fill(false));
      await snap(page, `desk-six-${size.width}-${font}`);
    }
  });

  test(`the dialogs fit a small phone in ${font}`, async (t) => {
    const server = await serve(t);
    await nextGame(server, (await openMatch(server)).id);
    const page = await unlock(t, server, { viewport: SMALL_PHONE });
    await inFont(page, font);
    const fits = async (name) => {
      await page.locator("dialog[open]").waitFor();
      assert.deepEqual(await brokenButtons(page), [], name);
      assert.ok(await page.locator("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth), name);
      await snap(page, `desk-small-${name}-${font}`);
    };
    await tile(page, "Pins").click();
    await fits("party");
    for (const step of ["Move", "Limit games", "Use one lane", "Close party", "Erase guests"]) {
      await press(page, step);
      await fits(step);
      await press(page, "Cancel");
    }
    await press(page, "Rename or substitute");
    await fits("players");
    await forPlayer(page, "Al", "Substitute").click();
    await fits("substitute");
    await press(page, "Cancel", "Back", "Done", "Open a lane", "League match");
    await field(page, "Blind score").fill("120");
    await fits("match");
    await press(page, "Cancel");
    await goTo(page, "Set-up");
    await snap(page, `desk-small-setup-${font}`);
    await press(page, "Lane 7");
    await fits("lane");
    await press(page, "Done");
    await goTo(page, "Earlier games");
    await control(page, "Party").first().waitFor();
    await snap(page, `desk-small-earlier-${font}`);
    await goTo(page, "Bowlers");
    await field(page, "Member number").fill("m-1");
    await press(page, "Look up", "Erase this bowler");
    await fits("erasure");
  });
}
