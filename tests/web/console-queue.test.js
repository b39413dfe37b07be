// The console's state code in Node, against a real server. A seeded order of events stands in for the
// network and the clock: a request can be held up or lost on its way there or back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { enterBall, gameChanged, latestBall, offer, undo } from "../../src/web/console/entering.js";
import { steps } from "../../src/web/console/outbox.js";
import { sending } from "../../src/web/console/sending.js";
import { initial } from "../../src/web/console/state.js";
import { RETRY_MS } from "../../src/web/shared/api.js";
import { following } from "../../src/web/shared/board/state.js";
import { fits } from "../../src/web/shared/keypad.js";
import { during, set } from "../../src/web/shared/view.js";
import { MATCH, picker } from "./console.js";
import { serve } from "./harness.js";

const SEEDS = Number(process.env.SEEDS ?? 4);
const POLL_MS = 500;
const ROLLS = [0, 2, 3, 7, 9, "X", "X", "X", "/", "F", { standing: [10] }];
const { fetch: realFetch, setTimeout: realTimeout } = globalThis;

Object.assign(globalThis, {
  location: { hash: "" },
  document: { addEventListener() {}, removeEventListener() {} },
});

/** A console, and what it waits for. Each of those is a function that lets it happen, or loses it. */
function start(server, { id, token }) {
  const due = [];
  const turn = () => new Promise((resolve) => due.push(resolve));
  let onItsWay;
  globalThis.setTimeout = (work, ms, ...rest) =>
    [POLL_MS, RETRY_MS].includes(ms) ? void turn().then(work) : realTimeout(work, ms, ...rest).unref();
  globalThis.fetch = async (path, options) => {
    if (path.startsWith("http")) return realFetch(path, options);
    if (await turn()) throw new Error("the request was lost");
    onItsWay = realFetch(`${server.url}/${path}`, { ...options, signal: null }).then(async (response) => {
      const { ok, status, headers } = response;
      const text = await response.text();
      return { ok, status, headers, json: async () => JSON.parse(text) };
    });
    const answer = await onItsWay;
    if (await turn()) throw new Error("the answer was lost");
    return answer;
  };
  const running = new AbortController();
  const { signal } = running;
  const noticing = during(
    signal,
    ({ game }) => game,
    (_, { send }) => send(gameChanged),
  );
  const effects = [following(signal, () => ""), noticing, sending(signal)];
  const device = {
    due,
    state: initial(id, token, ""),
    stop: () => running.abort(),
    send(event, ...args) {
      device.state = event(device.state, ...args);
      for (const effect of effects) effect(device.state, device.send);
    },
    async allow(index = 0, isLost = false) {
      due.splice(index, 1)[0](isLost);
      await settle();
      await onItsWay;
      await settle();
    },
    async catchUp() {
      for (let tries = 0; steps.all().length && tries < 5000; tries += 1) await device.allow();
      // Long enough for a whole poll to begin and end.
      for (let turns = 0; turns < 8; turns += 1) await device.allow();
      assert.deepEqual([device.state.steps, device.state.notices, device.state.refusal], [[], [], null]);
    },
  };
  device.send(set, {});
  return device;
}

const sheetsOf = ({ players }) => players.map(({ sheet }) => sheet.frames);

for (const [where, pair, viaLane] of [
  ["one lane", false],
  ["a pair", true],
  ["one lane of a pair", true, 7],
]) {
  test(`on ${where}, balls and Undos leave the same sheets at any delay and through any cut`, async (t) => {
    const server = await serve(t);
    t.after(() => Object.assign(globalThis, { fetch: realFetch, setTimeout: realTimeout }));
    for (let seed = 1; seed <= SEEDS; seed += 1) {
      const pick = picker(seed);
      const bowlers = MATCH.players.filter((_, index) => seed % 2 || index % 2);
      const players = bowlers.map((player) => ({ ...player, no_tap: pick([null, null, 9]) }));
      const open = () => server.api("POST", "/bowling/games", { lane: 7, replace: true, pair, players });
      const play = async (tapping) => {
        const game = await open();
        const device = start(server, viaLane ? await server.api("GET", `/bowling/lanes/${viaLane}`) : game);
        await device.catchUp();
        await tapping(device);
        await device.catchUp();
        device.stop();
        return sheetsOf(await server.api("GET", `/bowling/games/${game.id}`));
      };

      // With no delay, each Undo must bring back the sheets and the keys from before the latest ball.
      const taps = [];
      const expected = await play(async (device) => {
        const before = [];
        const view = () => [sheetsOf(device.state.game), offer(device.state)];
        while (taps.length < 120) {
          const [turn, roll] = [offer(device.state), pick(ROLLS)];
          const wantsUndo = pick([0, 0, 0, 0, 1]) || (taps.at(-1)?.[0] === undo && pick([0, 1]));
          let tap = [enterBall, roll];
          if (before.length && (wantsUndo || (!turn && (viaLane || !device.state.game.up)))) tap = [undo];
          else if (pair && !viaLane && (!turn || pick([0, 0, 1])))
            tap = [set, { side: 1 - device.state.side }];
          else if (!fits(turn, roll)) continue;
          if (tap[0] === enterBall) before.push(view());
          taps.push(tap);
          device.send(...tap);
          await device.catchUp();
          if (tap[0] === undo) assert.deepEqual(view(), before.pop(), `seed ${seed}, tap ${taps.length}`);
          assert.equal(Boolean(latestBall(device.state)), before.length > 0);
        }
      });

      const found = await play(async (device) => {
        let losses = [0];
        for (const [index, tap] of taps.entries()) {
          if (index % 12 === 0) losses = pick([[0], [0], [0, 0, 1], [1]]);
          device.send(...tap);
          assert.equal(device.state.refusal, null, `seed ${seed}, tap ${index + 1}`);
          for (let events = pick([0, 0, 1, 2, 3, 9]); events > 0; events -= 1)
            await device.allow(pick([...device.due.keys()]), pick(losses));
        }
      });
      assert.deepEqual(found, expected, `seed ${seed}`);
    }
  });
}
