import assert from "node:assert/strict";
import { test } from "node:test";
import { KEY, LAPTOP, PHONE, TV, control, press, sees, serve, snap, visit } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const openGame = (server, players, lane = 7) => server.api("POST", "/bowling/games", { lane, players });

test("the desk opens a game, and a console and a scoreboard follow it through a restart", async (t) => {
  const server = await serve(t);
  const desk = await visit(t, `${server.url}/#/desk`);
  await desk.getByLabel("API key").fill("wrong");
  await desk.getByLabel("Lane").fill("7");
  await desk.getByLabel("Name").fill(MARKUP);
  await press(desk, "Add a player");
  await desk.keyboard.type("민준");
  await desk.getByLabel("Handicap").last().fill("400");
  await press(desk, "Open the game");
  await sees(desk, "label:has([type=password]) + .error", /API key/);
  await desk.getByLabel("API key").fill(KEY);
  await press(desk, "Open the game");
  await sees(desk, ".entrant:nth-of-type(2) + .error", /0 to 300/);
  await desk.getByLabel("Handicap").last().fill("20");
  await press(desk, "Open the game");
  await sees(desk, "h2", /^Lane 7/);
  await snap(desk, "desk");
  const [watch, keep] = await desk.locator(".link a").allTextContents();

  const [screen, console] = [await visit(t, watch, { viewport: TV }), await visit(t, keep)];
  await sees(screen, ".call strong", MARKUP);
  assert.equal(await screen.getByRole("button").count(), 0);
  await press(console, "Strike");
  await sees(screen, ".celebration strong", "Strike!");
  await sees(screen, ".call strong", "민준");
  assert.equal(await screen.locator("main img").count(), 0);

  await server.stop();
  await sees(screen, ".offline", /Offline/);
  await press(console, "7");
  await sees(console, ".error", /still trying/);
  await snap(console, "console-offline");
  await server.start();
  await sees(screen, ".rack strong", "3 pins");
  assert.equal(await screen.locator(".offline").textContent(), "");

  await press(console, "Spare");
  await console.getByRole("button", { name: "Correct frame 1" }).first().click();
  await console.getByLabel("Marks").fill("78");
  await press(console, "Save");
  await sees(console, "dialog .error", /only 3 are standing/);
  await snap(console, "console-correction");
  await console.getByLabel("Marks").fill("72");
  await console.keyboard.press("Enter");
  await sees(screen, ".totals strong", "9");
  await press(console, "Undo");
  await sees(screen, ".totals strong", "10");

  await press(console, "End game");
  await sees(screen, ".call .hint", "wins with 30");
  await press(console, "Next game");
  await sees(screen, ".totals .hint", "Series 50");
  await sees(console, ".place .hint", "Game 2");
  await press(console, "4");
  await sees(screen, ".rack strong", "6 pins");
});

test("a ball whose answer is lost counts once", async (t) => {
  const server = await serve(t);
  const { id, token } = await openGame(server, [{ name: "A" }]);
  const page = await visit(t, `${server.url}/#/game/${id}/${token}`);
  let tries = 0;
  await page.route("**/rolls", async (route) => {
    const response = await route.fetch();
    await (++tries === 1 ? route.abort() : route.fulfill({ response }));
  });
  await press(page, "3");
  await control(page, "Spare").click({ trial: true });
  assert.equal(tries, 2);
  assert.equal(await page.locator(".console > .error").textContent(), "");
  assert.equal((await server.api("GET", `/bowling/games/${id}`)).players[0].sheet.marks, "3");
});

test("a lane's screen rides out a 503, waits for a game, and celebrates", async (t) => {
  const server = await serve(t);
  const lane = await server.api("GET", "/bowling/lanes/7");
  const page = await visit(t, server.url, { viewport: TV });
  await page.route("**/events", (route) => route.fulfill({ status: 503, json: { status: 503 } }));
  await page.goto(`${server.url}/#/game/${lane.id}`);
  await sees(page, ".offline", /Offline/);
  await page.unroute("**/events");
  await sees(page, ".notice", /waiting for a game/);

  const { id } = await openGame(server, [{ name: "Player 1" }]);
  await sees(page, ".call strong", "Player 1");
  for (const words of ["Strike!", "Double!", "Turkey!"]) {
    await server.api("POST", `/bowling/games/${id}/rolls`, { roll: 10 });
    await sees(page, ".celebration strong", words);
  }
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  await snap(page, "tv-1");
  await server.api("DELETE", `/bowling/games/${id}`);
  await sees(page, ".notice", /waiting for a game/);
});

for (const [count, colorScheme] of [
  [4, "dark"],
  [7, "light"],
  [12, "dark"],
]) {
  test(`${count} players fit a TV and a phone`, async (t) => {
    const server = await serve(t);
    const names = ["Ana", "민준", "Priya", "Tom", "Someone with a very long name indeed"];
    const players = Array.from({ length: count }, (_, index) => ({
      name: names[index] ?? `Player ${index + 1}`,
      handicap: [20, 0, 35][index % 3],
    }));
    const first = await openGame(server, players);
    const frames = [["X"], [9, "/"], ["X"], ["(7)", 2], [8, "-"], ["X"], [7, "/"]];
    const bowl = async (id, turns) => {
      for (let turn = 0; turn < turns; turn++) {
        for (const roll of frames[(turn + 2 * Math.floor(turn / count)) % frames.length]) {
          await server.api("POST", `/bowling/games/${id}/rolls`, { roll });
        }
      }
    };
    await bowl(first.id, 9 * count);
    await server.api("POST", `/bowling/games/${first.id}/finish`);
    const { id } = await server.api("POST", `/bowling/games/${first.id}/next`);
    await bowl(id, 7 * count + 1);
    await server.api("POST", `/bowling/games/${id}/rolls`, { roll: { standing: [4, 7, 10] } });

    const page = await visit(t, `${server.url}/#/game/${id}`, { viewport: TV, colorScheme });
    await sees(page, ".rack strong", "3 pins");
    await snap(page, `tv-${count}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    await page.setViewportSize(PHONE);
    await snap(page, `phone-${count}`);
    await page.goto(`${server.url}/#/game/${id}/${first.token}`);
    await control(page, "Spare").click({ trial: true });
    await snap(page, `console-phone-${count}`);
    await page.setViewportSize(LAPTOP);
    await snap(page, `console-${count}`);
  });
}

test("the console neither doubles, drops nor overwrites a ball", async (t) => {
  const server = await serve(t);
  const { id, token } = await openGame(server, [{ name: "A" }, { name: "B" }]);
  const game = `/bowling/games/${id}`;
  const page = await visit(t, `${server.url}/#/game/${id}/${token}`);
  const ready = (name) => control(page, name).click({ trial: true });

  await control(page, "Strike").dblclick({ delay: 150 });
  await ready("Strike");
  await press(page, "Pin 7");
  await server.api("PATCH", `${game}/players/1`, { name: "C" });
  await sees(page, ".who strong", "C");
  await press(page, "Enter: 1 pin left");
  await ready("Spare");

  await page.getByRole("button", { name: "Correct frame 1" }).last().click();
  await server.api("POST", `${game}/rolls`, { roll: 0 });
  await sees(page, ".call strong", "C");
  await page.getByLabel("Marks").fill("8");
  await press(page, "Save");
  await sees(page, "dialog .error", /just changed/);
  await press(page, "Cancel");

  await page.keyboard.press("7");
  await ready("Spare");
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/rolls", hold);
  await page.keyboard.type("35");
  await (await held).continue();
  await sees(page, ".console > .error", /not entered/);
  const { players } = await server.api("GET", game);
  assert.deepEqual(
    players.map(({ sheet }) => sheet.marks),
    ["X 7/", "9-"],
  );
});
