import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { serve } from "../testing/serve.ts";
import { PrometheusApi } from "./prometheus-api.ts";
import { queryRange } from "./query-range.ts";

// What a real Prometheus does is tested in e2e. These are the answers of whatever stands before it.

const timeline = { start: 100, step: 10, points: 3 };
const matrix = (result, more) =>
  JSON.stringify({ status: "success", data: { resultType: "matrix", result }, ...more });

const query = (url, options, signal = new AbortController().signal) =>
  queryRange(new PrometheusApi({ url, timeoutSeconds: 20, ...options }), "up", timeline, signal);
const answering = (status, body) =>
  serve(createServer((_, out) => out.writeHead(status).end(body)));

test("a token or the address's credentials are sent, under the address's path", async () => {
  const seen = [];
  const url = await serve(
    createServer((request, response) => {
      seen.push([request.url.split("?")[0], request.headers.authorization]);
      response.end(matrix([]));
    }),
  );
  await query(`${url}/prom/`, { token: "secret" });
  await query(url.replace("//", "//me:p%40ss@"));
  expect(seen).toEqual([
    ["/prom/api/v1/query_range", "Bearer secret"],
    ["/api/v1/query_range", `Basic ${btoa("me:p@ss")}`],
  ]);
});

test.each([
  [401, "Unauthorized", "refused the credentials (HTTP 401). Check PROMETHEUS_TOKEN"],
  [502, "<h1>Bad Gateway</h1>", "unavailable (HTTP 502)"],
  [200, "<html>Sign in</html>", "not from Prometheus's API"],
  [200, '{"status":"success","data":7}', "not from Prometheus's API"],
  [503, '{"status":"error","errorType":"timeout","error":"query timed out"}', "query timed out"],
])("HTTP %i with %s is explained, and not blamed on the query", async (status, body, cause) => {
  await expect(query(await answering(status, body))).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    blamesQuery: false,
  });
});

test("an answer that stalls halfway times out", async () => {
  const url = await serve(createServer((_, response) => response.write('{"status":')));
  await expect(query(url, { timeoutSeconds: 0.1 })).rejects.toThrow("did not answer within 0.1 s");
});

test("a lost connection is reported without the address or its password", async () => {
  const url = await serve(createServer((request) => request.destroy()));
  await expect(query(url.replace("//", "//me:hunter2@"))).rejects.toThrow(
    /^Prometheus cannot be reached \(\w+\)\. Check PROMETHEUS_URL\.$/,
  );
});

test("a caller who hangs up ends the query", async () => {
  const server = createServer();
  const caller = new AbortController();
  const pending = query(await serve(server), {}, caller.signal).catch((error) => error.name);
  const [, response] = await once(server, "request");
  caller.abort();
  await once(response, "close");
  expect(await pending).toBe("AbortError");
});

test("a result over 16 MB is refused, with the way to shrink it", async () => {
  const url = await answering(200, matrix([], { padding: "x".repeat(16_000_000) }));
  await expect(query(url)).rejects.toThrow("over 16 MB. Narrow the query");
});

test("the info notes and native histograms of newer versions become warnings", async () => {
  const result = [{ metric: {}, histograms: [[100, { count: "1" }]] }];
  const { warnings } = await query(
    await answering(200, matrix(result, { infos: ["not a counter"] })),
  );
  expect(warnings).toEqual(["not a counter", expect.stringContaining("histogram_quantile")]);
});
