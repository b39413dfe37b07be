// No ball is lost or doubled in silence, whatever the network does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH, choose, cut, idle, isUp, open, undo } from "./console.js";
import { PHONE, control, doubleTap, press, sees, snap, tapApart } from "./harness.js";
import { holdRequests } from "./playground.js";

const ROLLS = /POST .*rolls/;
const rollsSent = (net) => net.requests.filter(({ url }) => url.endsWith("/rolls"));

test("balls entered offline survive a reload, and go to the right players", async (t) => {
  const { page, net, game, saved } = await open(t, { viaLane: 3, viewport: PHONE });
  net.cut();
  await press(page, "Strike", "7", "Spare", "9");
  await snap(page, "console-offline");
  await page.reload();
  await sees(page, ".hint", /^4 balls waiting/);
  net.mend();
  await saved("X 9", "7/");
  for (const { url, headers, body } of rollsSent(net)) {
    assert.equal(url, `/bowling/games/${game.id}/rolls`);
    assert.deepEqual(Object.keys(JSON.parse(body)), ["player", "frame", "ball", "roll"]);
    assert.ok(headers["idempotency-key"] && !headers["if-match"]);
  }
});

test("taps that outrun the answers all count, but a double click is one ball", async (t) => {
  const { page, net, saved } = await open(t);
  net.delay(400, { only: ROLLS });
  await press(page, "7", "2", "8", "1");
  await control(page, "4").dblclick();
  await press(page, "4", "Pin deck", "Pin 7", "Pin 10");
  await control(page, "Enter: 2 pins left").dblclick();
  await idle(page);
  await saved("72 44", "81 (8)");
});

test("a lost answer and a gateway's timeout are tried again, and count once", async (t) => {
  const { page, net, saved } = await open(t);
  net.fail("504 JSON", { only: ROLLS, times: 1 });
  net.fail("lose answer", { only: ROLLS, times: 1 });
  await page.keyboard.type("x3");
  await idle(page);
  await saved("X", "3");
  assert.equal(rollsSent(net).length, 4);
});

test("a ball that a proxy blocks is reported, and sent again only when asked", async (t) => {
  const { page, net, saved } = await open(t);
  net.fail("403 HTML", { only: ROLLS, times: 1 });
  await press(page, "7");
  await sees(page, ".notice", /Ana's 7 in frame 1, ball 1, was not entered. The network blocked it/);
  await saved("", "");
  await press(page, "Send again");
  await saved("7", "");
});

test("two tabs share one line of balls", async (t) => {
  const { page, net, saved } = await open(t);
  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location))]);
  await sees(other, ".turn div", "Ana");
  net.cut();
  await press(page, "1", "2");
  await sees(other, ".hint", /^2 balls waiting/);
  await press(other, "3", "4");
  await sees(page, ".hint", /^4 balls waiting/);
  await press(page, "5");
  net.mend();
  await Promise.all([idle(page), idle(other)]);
  await saved("12 5", "34");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("waiting balls count after a correction to another frame", async (t) => {
  const { page, net, elsewhere, saved } = await open(t);
  await page.keyboard.type("xx");
  await idle(page);
  net.cut();
  await page.keyboard.type("725");
  await elsewhere("PUT", "/players/2/frames/1", { marks: "81" });
  net.mend();
  await saved("X 72", "81 5");
});

test("offline, the screen moves on, offers only possible balls, and lists all that wait", async (t) => {
  const { page, net, saved } = await open(t);
  await cut(net, page);
  await press(page, "7");
  await isUp(page, "Ana", 1, 2);
  assert.ok(await control(page, "5").isDisabled());
  await page.keyboard.type("52");
  await sees(page, ".refusal", /^Not entered: 5, 2The ball before left 3 pins\./);
  await snap(page, "console-refusal");
  await press(page, "I have seen this");
  await page.keyboard.type(`2${"81".repeat(19)}`);
  await sees(page, ".turn div", "That was the last ball");
  await sees(page, ".call", /yet to be sent/);
  assert.equal(await page.locator(".waiting").count(), 20);
  await snap(page, "console-many");
  net.mend();
  await saved(`72${" 81".repeat(9)}`, `81${" 81".repeat(9)}`);
});

test("a refused ball holds back only its bowler's, survives a reload, and is placed without typing", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { viewport: PHONE });
  net.cut();
  await page.keyboard.type("72x");
  await elsewhere("POST", "/rolls", { roll: 10 });
  net.mend();
  await idle(page);
  await saved("X", "X");
  await page.reload();
  await sees(page, ".notice", /Ana's 7 in frame 1, ball 1, was not entered.*next ball is held too: 2\./);
  await isUp(page, "Ana", 2, 1);
  await snap(page, "console-notice");
  await press(page, "Enter it for Ana, frame 2, ball 1", "Enter it for Ana, frame 2, ball 2");
  await saved("X 72", "X");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a ball that somebody else has entered needs no notice, and discarding one lets those behind it go", async (t) => {
  const { page, net, elsewhere, saved } = await open(t);
  net.cut();
  await page.keyboard.type("x31x4");
  for (const roll of [10, 2]) await elsewhere("POST", "/rolls", { roll });
  net.mend();
  await sees(page, ".notice", /Ben's 3 in frame 1, ball 1, was not entered.*: 1, 4/);
  await saved("X X", "2");
  assert.equal(await page.locator(".notice").count(), 1);
  await press(page, "Discard it");
  await saved("X X", "21 4");
});

test("a lane's console keeps a departed party's ball for staff, with no name and for a day", async (t) => {
  const { page, net, server } = await open(t, { viaLane: 3 });
  net.fail("lose request", { only: ROLLS });
  await press(page, "7");
  const next = await server.api("POST", "/bowling/games", {
    lane: 3,
    replace: true,
    players: [{ name: "Zoe" }],
  });
  net.mend();
  await isUp(page, "Zoe", 1, 1);
  await page.getByText("For staff").click();
  await sees(page, ".notice", /From another game: Player 1's 7.*was not entered/);
  assert.doesNotMatch(
    await page.evaluate(() => document.body.textContent + JSON.stringify(localStorage)),
    /Ana|attention/,
  );
  assert.equal((await server.api("GET", `/bowling/games/${next.id}`)).version, 1);

  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.reload();
  await isUp(page, "Zoe", 1, 1);
  assert.doesNotMatch(
    await page.evaluate(() => document.body.textContent + Object.keys(localStorage)),
    /staff|notice/,
  );
});

test("scoring goes on after a look at the game before, if the network is cut meanwhile", async (t) => {
  const { page, net, server, elsewhere } = await open(t, { viaLane: 3 });
  await elsewhere("POST", "/finish");
  const { id, previous_game } = await elsewhere("POST", "/next");
  await sees(page, ".place .hint", /^Game 2/);
  net.fail("lose request", { only: new RegExp(`${previous_game}$`), times: 1 });
  await page.getByRole("link", { name: "See the game before" }).click();
  await sees(page, ".console .error", /The game before could not be read/);
  await page.getByRole("link", { name: "See the game before" }).click();
  await sees(page, ".turn div", "Game 1 is over");
  await cut(net, page);
  await page.getByRole("link", { name: "Latest game" }).click();
  await press(page, "Strike");
  await isUp(page, "Ben", 1, 1);
  await page.getByText("Offline. Reconnecting").waitFor();
  assert.equal(await page.locator(".earlier-game").count(), 0);
  const isGuarded = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  assert.ok(await page.evaluate(isGuarded));
  net.mend();
  await idle(page);
  assert.equal((await server.api("GET", `/bowling/games/${id}`)).players[0].sheet.marks, "X");
});

test("Undo takes back waiting balls, even one that was saved unseen", async (t) => {
  const { page, net, saved } = await open(t);
  net.fail("lose answer");
  await page.keyboard.type("72");
  await saved("7", "");
  await undo(page, "Ana's 2 in frame 1");
  await undo(page, "Ana's 7 in frame 1");
  await page.keyboard.type("81");
  net.mend();
  await idle(page);
  await saved("81", "");
});

test("a lane of a pair waits for the other lane, whose balls do not disturb its own", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { opening: MATCH, viaLane: 7 });
  await cut(net, page);
  await page.keyboard.type("xx9");
  await elsewhere("POST", "/rolls", { roll: 5, player: 3 });
  net.mend();
  await page.getByText("1 ball waiting for the other lane").waitFor();
  await elsewhere("POST", "/rolls", { roll: 4, player: 3 });
  await saved("X", "X", "54 9", "");
});

test("a lane where nobody was up goes on offline, and another bowler can be chosen", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { opening: MATCH, viaLane: 7 });
  await page.keyboard.type("xx");
  await idle(page);
  await sees(page, ".turn div", "Nobody is up on lane 7");
  await cut(net, page);
  await isUp(page, "Cy", 2, 1);
  await press(page, "Other bowler");
  await snap(page, "console-bowler");
  await choose(page, "Di, frame 2, ball 1");
  await press(page, "7", "2");
  await isUp(page, "Cy", 2, 1);
  await press(page, "Strike");
  for (const player of [3, 4]) await elsewhere("POST", "/rolls", { roll: 10, player });
  net.mend();
  await saved("X", "X", "X X", "X 72");
});

test("offline, a bowler who was last seen paused can be given the keys", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { opening: { players: [{ name: "Ana" }] } });
  await elsewhere("PATCH", "/players/1", { paused: true });
  await sees(page, ".turn div", "Nobody is up");
  await cut(net, page);
  await elsewhere("PATCH", "/players/1", { paused: false });
  await press(page, "Other bowler", "Ana, frame 1, ball 1", "7");
  net.mend();
  await saved("7");
});

test("a change that is pressed offline is refused, and not applied later", async (t) => {
  const { page, net, saved } = await open(t);
  await press(page, "Strike");
  await idle(page);
  await cut(net, page);
  await press(page, "End game", "End the game");
  await sees(page, ".error", /nothing was changed/);
  await press(page, "Keep bowling", "5");
  net.mend();
  await saved("X", "5");
});

for (const fault of ["lose answer", "lose request"]) {
  test(`an Undo waits in line with the balls, even through a reload: ${fault}`, async (t) => {
    const { page, net, saved } = await open(t);
    await page.keyboard.type("72");
    await idle(page);
    net.fail(fault, { only: /undo/ });
    await undo(page, "Ana's 2 in frame 1");
    await press(page, "1");
    await page.reload();
    await isUp(page, "Ben", 1, 1);
    await press(page, "Strike");
    net.mend();
    await saved("71", "X");
    assert.equal(await page.locator(".notice").count(), 0);
  });
}

for (const [where, opening, taps, marks] of [
  ["one lane", {}, "3 2 Undo Undo 5 4 7 1", ["54", "71"]],
  ["a pair", MATCH, "7 8: 5 Undo Undo 6 2 8: 9", ["62", "", "9", ""]],
]) {
  test(`quick taps at 300 ms of delay leave the right sheets on ${where}`, async (t) => {
    const { page, net, saved } = await open(t, { opening, hasTouch: true });
    net.delay(300);
    const keys = { Undo: page.locator(".undo"), "8:": page.locator(".lane-picker button").last() };
    await tapApart(250, ...taps.split(" ").map((tap) => keys[tap] ?? control(page, tap)));
    await saved(...marks);
  });
}

test("discarding a refused ball makes no spare of the next, and a ball that expires leaves a notice", async (t) => {
  const { page, net, elsewhere, saved } = await open(t);
  net.cut();
  await page.keyboard.type("53");
  await elsewhere("POST", "/rolls", { roll: 7 });
  net.mend();
  await press(page, "Discard it");
  await sees(page, ".notice", /Ana's 3 in frame 1, ball 2, does not fit/);
  await press(page, "Discard it");
  await saved("7", "");

  net.fail("lose request", { only: ROLLS });
  await press(page, "1");
  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.reload();
  await sees(page, ".notice", /Ana's 1 in frame 1, ball 2, has waited for a day/);
});

test("a player whose answer is lost is added once, and a lost change is not applied to a game that has moved on", async (t) => {
  const { page, net, elsewhere } = await open(t);
  net.fail("lose answer", { only: /POST .*players/, times: 2 });
  await press(page, "Players");
  await choose(page, "Add a player");
  await page.getByLabel("Name").fill("Cy");
  await choose(page, "Add", "Done");
  assert.equal((await elsewhere("GET", "")).players.length, 3);

  net.fail("lose request", { only: /finish/ });
  await press(page, "End game", "End the game");
  await sees(page, "dialog .hint", /No answer/);
  await elsewhere("POST", "/rolls", { roll: 3 });
  net.mend();
  await sees(page, "dialog .error", /nothing was done/);
  assert.equal((await elsewhere("GET", "")).status, "in_progress");
});

test("a double tap on a key, on Undo or on Pause acts once", async (t) => {
  const { page, elsewhere, saved } = await open(t, { hasTouch: true });
  await page.keyboard.type("72");
  await doubleTap(control(page, "Strike"));
  await saved("72", "X");
  await idle(page);
  await doubleTap(page.locator(".undo"));
  await saved("72", "");
  await doubleTap(control(page, "Players"));
  await doubleTap(control(page, "Pause Ana"));
  await control(page, "Resume Ana").waitFor();
  await idle(page);
  // Opening the game, three balls, the undo and the pause.
  assert.equal((await elsewhere("GET", "")).version, 6);
});

test("a device whose storage is full still sends its balls, and says to keep the page open", async (t) => {
  const players = [{ name: "W".repeat(64) }, { name: "عبد الرحمن بن محمد" }];
  const { page, net, saved } = await open(t, {
    opening: { players },
    viewport: { width: 768, height: 1024 },
  });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  net.cut();
  await page.keyboard.type("x9");
  await page.getByText("Keep this page open").waitFor();
  net.mend();
  await saved("X", "9");
  await snap(page, "console-tablet");
});

test("a party's console on a pair goes back to the lane of its waiting balls after a reload", async (t) => {
  const { page, net, saved } = await open(t, { opening: MATCH });
  net.fail("lose request", { only: /^POST/ });
  await press(page, "Lane 8: Cy", "7");
  await sees(page, ".hint", /^1 ball waiting/);
  await page.reload();
  await page.locator(".lane-picker").waitFor();
  await press(page, "2");
  net.mend();
  await saved("", "", "72", "");
});

test("balls that wait on a lane's tablet while the party moves say where it went", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { viaLane: 3 });
  net.cut();
  await press(page, "7", "2");
  await elsewhere("PATCH", "", { lane: 5 });
  net.mend();
  await page.getByText("was not entered. The party has moved to lane 5").waitFor();
  await snap(page, "console-moved");
  await press(page, "Discard all");
  await page.locator(".notice").waitFor({ state: "detached" });
  await saved("", "");
});

test("an earlier game's lane is never given as where its party went", async (t) => {
  const { page, net, elsewhere } = await open(t, { viaLane: 3 });
  net.cut();
  await press(page, "7");
  await elsewhere("PATCH", "", { lane: 5 });
  await elsewhere("POST", "/rolls", { roll: 10, player: 2 });
  await elsewhere("POST", "/finish");
  await elsewhere("POST", "/next");
  await elsewhere("PATCH", "", { lane: 9 });
  net.mend();
  await sees(page, ".notice", /was not entered. This link no longer keeps score/);
});

test("a party's waiting balls are not listed under the heading for staff", async (t) => {
  const { page, net, server } = await open(t, { viaLane: 3 });
  net.fail("lose request", { only: ROLLS });
  await press(page, "7");
  await server.api("POST", "/bowling/games", { lane: 3, replace: true, players: [{ name: "Zoe" }] });
  net.mend();
  await page.getByText("For staff").waitFor();
  await cut(net, page);
  await press(page, "4");
  await sees(page, ".console", /ZoeFrame 1: 4.*For staff/);
});

test("once a match is down to one lane, the frame that a ball waits for can be entered there", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { opening: MATCH, viaLane: 7 });
  await cut(net, page);
  await page.keyboard.type("xx9");
  await elsewhere("PATCH", "", { pair: false });
  net.mend();
  await saved("X", "X", "", "");
  await page.getByText("1 ball waiting for an earlier frame").waitFor();
  await isUp(page, "Cy", 1, 1);
  await cut(net, page);
  await page.keyboard.type("541");
  net.mend();
  await saved("X", "X", "54 9/", "");
});

test("Next game follows changes to the players at another console, seen or unseen", async (t) => {
  const { page, server, elsewhere } = await open(t);
  await press(page, "Strike");
  await idle(page);
  await press(page, "End game", "End the game", "Next game");
  await elsewhere("PATCH", "/players/1", { paused: true });
  await sees(page, "dialog .error", /will not bowl: Ana/);

  const release = await holdRequests(page, "**/next");
  await choose(page, "Start the game");
  await elsewhere("POST", "/undo");
  await elsewhere("POST", "/players", { name: "Cy" });
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await elsewhere("POST", "/finish");
  release();
  await sees(page, ".console .error", /nothing was done/);
  await press(page, "Next game");
  await choose(page, "Move Cy up", "Start the game");
  await isUp(page, "Cy", 1, 1);
  const next = await server.api("GET", `/bowling/games/${(await elsewhere("GET", "")).next_game}`);
  assert.deepEqual(
    next.players.map(({ name }) => name),
    ["Ana", "Cy", "Ben"],
  );
});

test("a notice names the refused ball first on a device whose storage is full", async (t) => {
  const { page, net, elsewhere } = await open(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  net.cut();
  await page.keyboard.type("72");
  await elsewhere("POST", "/rolls", { roll: 10 });
  net.mend();
  await sees(page, ".notice", /Ana's 7 in frame 1, ball 1, was not entered.*held too: 2/);
});

test("End game and Next game close for good when another console overtakes them", async (t) => {
  const { page, elsewhere } = await open(t);
  await press(page, "Strike");
  await idle(page);
  await press(page, "End game");
  await elsewhere("POST", "/finish");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await press(page, "Next game");
  await elsewhere("POST", "/undo");
  await isUp(page, "Ben", 1, 1);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("a tap that meets a dialog while the next game starts stops the taps after it", async (t) => {
  const { page, net, elsewhere } = await open(t, { hasTouch: true });
  await elsewhere("POST", "/finish");
  await press(page, "Next game");
  const { x, y, width, height } = await page.locator(".entry").boundingBox();
  net.delay(1000);
  await choose(page, "Start the game");
  await page.touchscreen.tap(x + width - 20, y + height - 20);
  net.delay(0);
  await sees(page, ".place .hint", /^Game 2/);
  await page.keyboard.type("7");
  await sees(page, ".refusal strong", "Not entered: a tap, 7");
});

test("a pin that is down is not passed over, and two quick pauses both count", async (t) => {
  const { page, net, elsewhere } = await open(t);
  await press(page, "Pin deck", "Pin 6", "Enter: 1 pin left");
  await page.getByRole("button", { name: "Pin 10" }).click({ force: true });
  await sees(page, ".refusal strong", "Not entered: pin 10 left");
  await press(page, "I have seen this", "Players");
  await idle(page);
  net.delay(500);
  await choose(page, "Pause Ana", "Pause Ben");
  await page.getByRole("button", { name: "Resume Ben" }).waitFor();
  assert.ok((await elsewhere("GET", "")).players.every(({ paused }) => paused));
});

test("pins stay chosen for another bowler, and quick moves follow one player", async (t) => {
  const players = ["Ana", "Ben", "Cy"].map((name) => ({ name }));
  const { page, net, saved } = await open(t, { opening: { players } });
  await press(page, "Pin deck", "Pin 7", "Pin 10", "Other bowler");
  await page.getByRole("dialog").getByRole("button", { name: /^Cy/ }).click();
  await press(page, "Enter: 2 pins left");
  await saved("", "", "(8)");
  await idle(page);
  await press(page, "Players");
  net.delay(500);
  await choose(page, "Move Cy up", "Move Cy up");
  await saved("(8)", "", "");
});

test("a reload keeps the lane that was chosen, and the ball that Undo takes", async (t) => {
  const { page, elsewhere, saved } = await open(t, { opening: MATCH });
  await press(page, "Strike", "Lane 8: Cy", "8");
  await saved("X", "", "8", "");
  await elsewhere("PUT", "/players/1/frames/1", { marks: "9/" });
  await page.reload();
  await sees(page, ".undo", "Undo Cy's 8 in frame 1");
  await press(page, "1");
  await saved("9/", "", "81", "");
});
