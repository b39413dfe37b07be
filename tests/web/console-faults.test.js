// No ball is lost or doubled in silence, whatever the network does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH, choose, idle, open, undo } from "./console.js";
import { PHONE, control, press, sees, snap } from "./harness.js";
import { holdRequests } from "./playground.js";

const ROLLS = /POST .*rolls/;
const rollsSent = (net) => net.requests.filter(({ url }) => url.endsWith("/rolls"));

test("balls entered offline survive a reload, and go to the right players", async (t) => {
  const { page, net, game, saved } = await open(t, { viaLane: 3, viewport: PHONE });
  net.cut();
  await press(page, "Strike", "7", "Spare");
  await page.reload();
  await press(page, "9");
  await sees(page, ".turn div", "4 balls waiting");
  await snap(page, "console-offline");
  net.mend();
  await saved("X 9", "7/");
  for (const { url, headers, body } of rollsSent(net)) {
    assert.equal(url, `/bowling/games/${game.id}/rolls`);
    assert.deepEqual(Object.keys(JSON.parse(body)), ["roll", "player", "frame", "ball"]);
    assert.ok(headers["idempotency-key"] && !headers["if-match"]);
  }
});

test("taps that outrun the answers all count, but a double click on the deck is one ball", async (t) => {
  const { page, net, saved } = await open(t);
  net.delay(400, { only: ROLLS });
  await press(page, "7", "2", "8", "1");
  await control(page, "4").dblclick();
  await press(page, "Pin deck", "Pin 7", "Pin 10");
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
  await sees(other, ".turn div", "2 balls waiting");
  await press(other, "3", "4");
  await sees(page, ".turn div", "4 balls waiting");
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

test("a ball that was entered elsewhere is named, with those behind it, until dismissed", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { viewport: PHONE });
  net.cut();
  await page.keyboard.type("72x");
  await elsewhere("POST", "/rolls", { roll: 7 });
  net.mend();
  await idle(page);
  await page.reload();
  await sees(page, ".notice", /Ana's 7 in frame 1, ball 1, was not entered.*after it were not entered: 2, X/);
  await snap(page, "console-notice");
  await saved("7", "");
  await press(page, "Dismiss");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("somebody else's ball does not push waiting balls onto the wrong turn", async (t) => {
  const { page, net, elsewhere, saved } = await open(t);
  net.cut();
  await page.keyboard.type("x31");
  await elsewhere("POST", "/rolls", { roll: 3, player: 2 });
  net.mend();
  await sees(page, ".notice", /The 3 that came after Ana's X in frame 1 was not entered.*: 1/);
  await saved("X", "3");
});

for (const [fault, outcome, marks] of [
  ["lose request", /was not entered/, ""],
  ["lose answer", /may have been saved: the sheet has 7/, "7"],
]) {
  test(`a lane's console says what became of a departed party's ball: ${fault}`, async (t) => {
    const { page, net, server, saved } = await open(t, { viaLane: 3 });
    net.fail(fault, { only: ROLLS });
    await press(page, "7");
    await saved(marks, "");
    const next = await server.api("POST", "/bowling/games", {
      lane: 3,
      replace: true,
      players: [{ name: "Zoe" }],
    });
    net.mend();
    await sees(page, ".notice", /From another game: Ana's 7/);
    await sees(page, ".notice", outcome);
    assert.equal((await server.api("GET", `/bowling/games/${next.id}`)).version, 1);
  });
}

test("Undo takes back waiting balls, even one that was saved unseen", async (t) => {
  const { page, net, saved } = await open(t);
  net.fail("lose answer");
  await page.keyboard.type("72");
  await saved("7", "");
  await undo(page, "the waiting 2");
  await undo(page, "Ana's 7 in frame 1");
  await page.keyboard.type("81");
  net.mend();
  await idle(page);
  await saved("81", "");
});

test("a lane of a pair waits for the other lane, whose balls do not disturb its own", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { opening: MATCH, viaLane: 7 });
  net.cut();
  await page.keyboard.type("xx9");
  await elsewhere("POST", "/rolls", { roll: 5, player: 3 });
  net.mend();
  await page.getByText("Waiting for the other lane").waitFor();
  await elsewhere("POST", "/rolls", { roll: 4, player: 3 });
  await saved("X", "X", "54 9", "");
});

test("a party's console on a pair notices a ball on the lane that it has yet to send to", async (t) => {
  const { page, net, elsewhere, saved } = await open(t, { opening: MATCH });
  net.cut();
  await press(page, "Strike", "Lane 8: Cy", "Strike");
  await elsewhere("POST", "/rolls", { roll: 10, player: 3 });
  net.mend();
  await sees(page, ".notice", /The X that came after Al's X/);
  await saved("X", "", "X", "");
});

test("a correction that fails is not applied later, and a second press applies once", async (t) => {
  const { page, net, elsewhere, saved } = await open(t);
  await press(page, "Strike");
  await idle(page);
  const correct = async () => {
    await control(page, "Correct frame 1").first().click();
    await choose(page, "7", "2", "Save");
    await sees(page, "dialog .error", /may not have been saved/);
  };
  net.cut();
  await correct();
  await choose(page, "Cancel");
  net.mend();
  await press(page, "5");
  await saved("X", "5");
  await idle(page);
  assert.equal(net.requests.filter(({ method }) => method === "PUT").length, 1);

  net.fail("lose answer", { only: /POST .*players/, times: 1 });
  await press(page, "Players");
  await choose(page, "Add a player");
  await page.getByLabel("Name").fill("Cy");
  await choose(page, "Add");
  await sees(page, "dialog .error", /may not have been saved/);
  await choose(page, "Add", "Done");
  assert.equal((await elsewhere("GET", "")).players.length, 3);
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

test("a ball that overtakes an Undo does not go to the player who was up before it", async (t) => {
  const { page, saved } = await open(t);
  await page.keyboard.type("72");
  await idle(page);
  const release = await holdRequests(page, "**/undo");
  await undo(page, "Ana's 2 in frame 1");
  await press(page, "1");
  release();
  await idle(page);
  await sees(page, ".error", /that ball was not entered/);
  await saved("7", "");
});

test("a party's console on a pair goes back to the lane of its waiting balls after a reload", async (t) => {
  const { page, net, saved } = await open(t, { opening: MATCH });
  net.fail("lose request", { only: /^POST/ });
  await press(page, "Lane 8: Cy", "7");
  await sees(page, ".turn div", "1 ball waiting");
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
