// The routes that score a game and store nothing.

import assert from "node:assert/strict";
import { connect, ok } from "./client.js";

export async function scoring() {
  const api = connect();

  const sheet = await ok(api.POST("/bowling/score", { body: { rolls: [10, 7, 3, { standing: [7, 10] }] } }));
  assert.equal(sheet.total, 46);

  const text = await ok(
    api.POST("/bowling/score", {
      params: { query: { format: "text" } },
      body: { marks: sheet.marks },
      parseAs: "text",
    }),
  );
  assert.match(text, /Total 46/);
  console.log(text);

  // A refusal says what is wrong and where.
  const { error } = await api.POST("/bowling/score", { body: { rolls: [7, 6] } });
  assert.equal(error?.code, "too_many_pins");
  assert.equal(error.pointer, "#/rolls/1");

  // The server checks that a game is sent in only one form.
  const both = await api.POST("/bowling/score", { body: { rolls: [10], marks: "X" } });
  assert.equal(both.error?.code, "conflicting_fields");

  const games = [{ marks: "X".repeat(12) }, { total: 180 }];
  const stats = await ok(api.POST("/bowling/stats", { body: { games } }));
  assert.equal(stats.average, 240);

  // A league sends its whole season. A match with one team is a bye.
  const rules = { games: 2, basis: 220, percent: 70 };
  const bye = [
    { team: "Pins", lineup: [{ bowler: "Ana", games: [130, "absent" as const] }, { vacant: true }] },
  ];
  const league = await ok(api.POST("/bowling/league", { body: { rules, weeks: [{ matches: [bye] }] } }));
  assert.equal(league.bowlers[0]?.handicap, 63);

  const board = [
    [0, 3],
    [1, 0],
  ];
  const best = await ok(api.POST("/pinball/max", { body: { board } }));
  assert.ok(best.start);
  const played = await ok(api.POST("/pinball/play", { body: { board, start: best.start } }));
  assert.equal(played.score, best.max_score);

  const darts = await ok(api.POST("/darts/score", { body: { marks: "1S2D*3T" } }));
  assert.equal(darts.total, 37);

  // A visit is its darts, or just its total.
  const players = ["Ana", "Bo"];
  const visits = ["T20 T20 T20", 45, ["S20"]];
  const x01 = await ok(api.POST("/darts/x01", { body: { players, start: 301, visits } }));
  assert.deepEqual(x01.next?.checkout, ["T17", "D25"]);

  const cricket = await ok(api.POST("/darts/cricket", { body: { players, darts: "T20 S20" } }));
  assert.equal(cricket.players[0]?.points, 20);
}
