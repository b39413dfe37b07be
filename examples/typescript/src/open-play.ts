// The desk opens a game, a console bowls it, and a screen follows it.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { connect, ok } from "./client.js";
import { follow } from "./events.js";

export async function liveGame(key: string) {
  const desk = connect(key);
  const players = [{ name: "Ana", handicap: 20 }, { name: "민준" }];
  const { id, token } = await ok(desk.POST("/bowling/games", { body: { players } }));
  const path = { id };

  // A token lets the console change this game without holding the API key.
  const lane = connect(token satisfies string);
  for (const roll of ["X", { standing: [7, 10] }, 1]) {
    // With an Idempotency-Key, a request that is sent twice counts once.
    const request = { params: { path, header: { "Idempotency-Key": randomUUID() } }, body: { roll } };
    const first = await ok(lane.POST("/bowling/games/{id}/rolls", request));
    const retry = await ok(lane.POST("/bowling/games/{id}/rolls", request));
    assert.equal(retry.version, first.version);
  }

  // Ana's strike was really a spare.
  await ok(
    lane.PUT("/bowling/games/{id}/players/{player}/frames/{frame}", {
      params: { path: { id, player: 1, frame: 1 } },
      body: { marks: "9/" },
    }),
  );

  // A stream starts with the game as it stands, and ends when the game is deleted.
  const screen: string[] = [];
  for await (const event of follow(id)) {
    if (event.event === "vacant") continue;
    screen.push(event.data.players.map(({ name, sheet }) => `${name} ${sheet.marks}`).join(", "));
    await desk.DELETE("/bowling/games/{id}", { params: { path } });
  }
  assert.deepEqual(screen, ["Ana 9/, 민준 (8)1"]);
  console.log(screen.join("\n"));
}
