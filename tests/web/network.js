// A proxy in front of a test's server, which goes wrong in the ways that a building's network does.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

/** Each is given the response, and `forward`, which asks the server and gives a way to pass its answer on. */
const FAULTS = {
  none: async (response, forward) => (await forward())(),
  "lose request": (response) => response.destroy(),
  "lose answer": (response, forward) => forward().then(() => response.destroy()),
  hang() {},
  "504 JSON": (response) =>
    response.writeHead(504, { "Content-Type": "application/json" }).end('{"message": "Timed out"}'),
  "403 HTML": (response) => response.writeHead(403, { "Content-Type": "text/html" }).end("<h1>Blocked</h1>"),
};

/**
 * Visit its `url` in place of the server's. The page's own files always get through, so it can be
 * reloaded during a fault. `requests` lists the calls to the API.
 */
export async function network(t, server) {
  let rules = [];
  const requests = [];
  const proxy = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    // A browser silently repeats a request that is lost on a connection that it has used before.
    response.setHeader("Connection", "close");
    try {
      const body = await buffer(incoming);
      const isApi = url.startsWith("/bowling/");
      if (isApi) requests.push({ method, url, headers, body: String(body) });
      const rule = isApi && rules.find(({ only, times }) => times > 0 && only.test(`${method} ${url}`));
      if (rule) rule.times -= 1;
      await FAULTS[rule?.fault ?? "none"](response, async () => {
        const outgoing = request(server.url + url, { method, headers, agent: false }).end(body);
        const [answer] = await once(outgoing, "response");
        const content = await buffer(answer);
        await pause(rule?.lateMs ?? 0);
        return () => response.writeHead(answer.statusCode, answer.headers).end(content);
      });
    } catch {
      response.destroy();
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());

  /** `only` is matched against a line like `POST /bowling/games`. The latest rule that matches wins. */
  const fail = (fault, { only = /./, times = Infinity, lateMs } = {}) =>
    void rules.unshift({ fault, only, times, lateMs });
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    requests,
    fail,
    delay: (lateMs, options) => fail("none", { ...options, lateMs }),
    cut: () => fail("lose request"),
    mend: () => void (rules = []),
  };
}
