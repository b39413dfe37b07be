// Seeded random games. The console's guess at the next ball is held against the server's, and each
// ball against the place that the screen showed when it was tapped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { foresee } from "../../src/web/console/turns.js";
import { fits } from "../../src/web/shared/keypad.js";
import { MATCH, idle, open, picker } from "./console.js";
import { KEY, serve, visit } from "./harness.js";
import { network } from "./network.js";

const LEAVES = [[], [10], [7, 10], [2, 4, 5], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]];
const ROLLS = [0, 1, 3, 7, 8, 9, "X", "X", "/", "/", "F", "G", ...LEAVES.map((standing) => ({ standing }))];
const LATE = { name: "Ed", team: "Pins" };

const placeOf = (turn) =>
  turn && [turn.player, turn.frame, turn.ball, turn.pins_standing, turn.new_rack, turn.standing];

test("the console and the server agree on who is up, and on which balls can come", async (t) => {
  const server = await serve(t);
  for (let seed = 1; seed <= 12; seed += 1) {
    const pick = picker(seed);
    const players = MATCH.players.map((player) => ({ ...player, no_tap: pick([null, null, 7, 9]) }));
    const opening = { lane: 7, replace: true, pair: seed % 2 === 0, players };
    const rules = seed % 3 ? "ten_pin" : "current_frame";
    let game = await server.api("POST", "/bowling/games", { ...opening, rules });
    const path = `/bowling/games/${game.id}`;
    while (game.up) {
      if (game.players.length === 4 && pick([0, 0, 0, 1]))
        game = await server.api("POST", `${path}/players`, LATE);
      // The console is cut off while it enters a run of balls on one lane.
      const seen = game;
      const lane = game.pair ? pick(game.up_by_lane).lane : 7;
      const waiting = [];
      for (let tries = pick([3, 10, 40]); tries > 0; tries -= 1) {
        const up = game.pair ? game.up_by_lane.find((other) => other.lane === lane) : game.up;
        const [turn] = foresee(seen, {}, waiting, [game.pair ? lane : null]).ups;
        assert.deepEqual(placeOf(turn && !turn.isEarly ? turn : null), placeOf(up ?? null), `seed ${seed}`);
        if (!up) break;
        const roll = pick(ROLLS);
        const answer = await fetch(`${server.url}${path}/rolls`, {
          method: "POST",
          headers: { Authorization: `Bearer ${KEY}` },
          body: JSON.stringify({ roll, player: up.player }),
        });
        const body = await answer.json();
        assert.equal(fits(turn, roll), answer.ok, `seed ${seed}: ${body.detail}`);
        if (!answer.ok) continue;
        game = body;
        waiting.push({ turn, roll, lane: game.pair ? lane : null });
      }
    }
  }
});

/** Reads the screen and presses a key in one step. Gives a line like `Al 3.1 X`, if any key was offered. */
function tap(page, share) {
  return page.evaluate((share) => {
    const keys = [...document.querySelectorAll(".console .keypad [aria-disabled=false]")];
    if (!keys.length || document.querySelector(".refusal")) return null;
    const [name, frame, ball] = document.querySelector(".call").textContent.split(/is up · frame |, ball /);
    // The count that clears a rack would be kept as a spare.
    const standing = document.querySelector(".rack strong")?.textContent.split(" ")[0];
    const plain = keys.filter(({ textContent }) => textContent !== standing);
    const key = plain[Math.ceil(share * (plain.length - 1))];
    const line = `${name} ${frame}.${ball} ${key.textContent.replace("–", "-")}`;
    key.click();
    return line;
  }, share);
}

/** The balls that a device has set aside, and those that still wait. Each must be on its screen. */
async function unsent(page) {
  const { stored, notices, frames } = await page.evaluate(() => ({
    stored: Object.values(localStorage).map((json) => JSON.parse(json)),
    notices: [...document.querySelectorAll(".notice b")].map(({ textContent }) => textContent),
    frames: document.querySelectorAll(".waiting").length,
  }));
  const lineOf = ({ turn, roll }) =>
    `${[...MATCH.players, LATE][turn.player - 1].name} ${turn.frame}.${turn.ball} ${roll || "-"}`;
  const refused = stored.filter(({ balls }) => balls);
  const waiting = stored.filter(({ turn }) => turn).map(lineOf);
  const isShown =
    notices.length === refused.length && frames === new Set(waiting.map((line) => line.split(".")[0])).size;
  return { refused: refused.flatMap(({ balls }) => balls.map(lineOf)), waiting, isShown };
}

function linesOn({ players }) {
  return players.flatMap(({ name, sheet }) =>
    sheet.frames.flatMap(({ frame, rolls }) =>
      rolls.map(({ mark }, index) => `${name} ${frame}.${index + 1} ${mark}`),
    ),
  );
}

for (const [seed, pair, hasRival] of [
  [1, false, false],
  [2, false, true],
  [3, true, false],
  [4, true, false],
  [5, true, true],
]) {
  const where = `${pair ? "on a pair" : "on one lane"}${hasRival ? " that somebody else scores too" : ""}`;
  test(`each ball goes where the screen showed, or the user is told: night ${seed}, ${where}`, async (t) => {
    const pick = picker(seed);
    const { server, net, page, elsewhere } = await open(t, { opening: { ...MATCH, pair }, viaLane: 7 });
    const tablets = [{ net, page }];
    if (pair) {
      const [other, link] = [await network(t, server), await server.api("GET", "/bowling/lanes/8")];
      tablets.push({ net: other, page: await visit(t, `${other.url}/#/game/${link.id}/${link.token}`) });
    }
    const tapped = [];
    const rivals = [];
    for (let step = 0; step < 110; step += 1) {
      const { net, page } = pick(tablets);
      if (step % 8 === 0) {
        net.mend();
        const fault = pick([null, null, null, "lose request", "lose answer", "504 JSON"]);
        if (fault) net.fail(fault, { only: pick([/./, /./, /POST/]) });
        // Long enough for the tablet to notice. The checks hold whether or not it does.
        await page.waitForTimeout(600);
      }
      if (step === 20) await elsewhere("POST", "/players", LATE);
      if (hasRival && step >= 60 && step % 15 === 0) {
        const { players, last_change: ball } = await elsewhere("POST", "/rolls", { roll: "F" });
        rivals.push(`${players[ball.player - 1].name} ${ball.frame}.${ball.ball} F`);
      }
      const line = await tap(page, pick([0, 0.2, 0.4, 0.5, 1, 1]));
      if (line) tapped.push(line);
    }
    for (const { net } of tablets) net.mend();
    assert.ok(tapped.length > 40, `only ${tapped.length} balls were offered`);

    // A ball may go on waiting for a frame that the other lane never entered, or had refused.
    let found;
    let kept;
    let isSettled = false;
    for (let tries = 0; tries < 300 && !isSettled; tries += 1) {
      await page.waitForTimeout(100);
      const game = await elsewhere("GET", "");
      kept = await Promise.all(tablets.map(({ page }) => unsent(page)));
      const waiting = kept.flatMap(({ waiting }) => waiting);
      const isDue = ({ name, sheet: { next } }) =>
        waiting.some((line) => line.startsWith(`${name} ${next?.frame}.${next?.ball}`));
      found = [...linesOn(game), ...waiting, ...kept.flatMap(({ refused }) => refused)];
      isSettled =
        !game.players.some(isDue) &&
        found.length === tapped.length + rivals.length &&
        kept.every(({ isShown }) => isShown);
    }
    assert.deepEqual(found.sort(), [...tapped, ...rivals].sort());
    assert.ok(isSettled);
    if (!hasRival)
      assert.deepEqual(
        kept.flatMap(({ refused }) => refused),
        [],
      );
    if (!pair) await idle(page);
  });
}
