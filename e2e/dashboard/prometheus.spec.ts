import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findProgram, ROOT } from "../support/find-program.ts";
import { freePort } from "../support/free-port.ts";
import { Program } from "../support/program.ts";
import { serve } from "../support/serve.ts";
import { bareHost } from "./support/bare-host.ts";
import { type DashboardServer, startDashboardServer } from "./support/dashboard-server.ts";
import { figure } from "./support/parts.ts";

const TOTAL = "sum(casement_mcp_requests_total)";
const MEMORY = "process_resident_memory_bytes";
const ODD_PANELS = {
  name: "Odd panels",
  cards: [
    { label: "Total", query: TOTAL },
    { label: "Several", query: "casement_mcp_requests_total" },
    { label: "Undefined", query: "0/0", thresholds: { critical: 1 } },
  ],
  charts: [
    {
      label: "Memory",
      query: MEMORY,
      unit: "bytes",
      legend: "{{job}}",
      thresholds: { warning: 1 },
    },
    { label: "Broken", query: "sum(" },
    { label: "Empty", query: "no_such_metric" },
    { label: "Crowded", query: '{__name__=~"casement_.+"}' },
    { label: "Partial", query: 'up{stored="elsewhere"}' },
  ],
};

let folder: string;
let api: string;
let server: DashboardServer;
let prometheus: Program;
let brokenStore: Awaited<ReturnType<typeof serve>>;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "casement-"));
  const address = `127.0.0.1:${await freePort()}`;
  api = `http://${address}`;
  const { topics } = JSON.parse(readFileSync(join(ROOT, "dashboards.example.json"), "utf8"));
  const file = join(folder, "dashboards.json");
  writeFileSync(file, JSON.stringify({ topics: [...topics, ODD_PANELS] }));
  server = await startDashboardServer({
    PROMETHEUS_URL: api,
    DASHBOARDS_CONFIG: file,
    MCP_TOKEN: "secret",
  });

  // A remote store that fails is how Prometheus comes to answer with a warning.
  brokenStore = await serve((_, response) => response.writeHead(500).end());
  const config = {
    global: { scrape_interval: "500ms" },
    remote_read: [
      { url: brokenStore.url, read_recent: true, required_matchers: { stored: "elsewhere" } },
    ],
    scrape_configs: [
      {
        job_name: "dashboard",
        authorization: { credentials: "secret" },
        static_configs: [{ targets: [`127.0.0.1:${server.port}`] }],
      },
    ],
  };
  writeFileSync(join(folder, "prometheus.yml"), JSON.stringify(config));
  prometheus = await new Program({
    command: [
      findProgram("prometheus"),
      "--config.file=prometheus.yml",
      "--storage.tsdb.path=data",
      `--web.listen-address=${address}`,
    ],
    cwd: folder,
    ready: async () => (await ask("query", { query: `${MEMORY} offset 3s` })).length > 0,
  }).start();
});

test.afterAll(async () => {
  await Promise.all([server?.stop(), prometheus?.stop(), brokenStore?.stop()]);
  rmSync(folder, { recursive: true });
});

async function ask(path, parameters) {
  const response = await fetch(`${api}/api/v1/${path}?${new URLSearchParams(parameters)}`);
  return (await response.json()).data.result;
}

/** Prometheus's own answer for a dashboard's timeline, as pairs of time and value. */
async function truth(query, { start, step, points }) {
  const [series] = await ask("query_range", {
    query,
    start,
    step,
    end: start + step * (points - 1),
  });
  return series.values.map(([time, value]) => [time, Number(value)]);
}

const pairs = (values, { start, step }) =>
  values.flatMap((value, index) => (value === null ? [] : [[start + index * step, value]]));

test("the token guards /mcp and /metrics, but not /healthz", async () => {
  const statuses = ["/mcp", "/metrics", "/healthz"].map(
    async (path) => (await fetch(new URL(path, server.url))).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 200]);
});

test("what the view charts and exports equals what Prometheus returns", async ({ page }) => {
  const host = await bareHost(page);
  await host.mount();
  let result: Awaited<ReturnType<typeof server.call>>;
  let memory: number[][];
  // A scrape under way can change the newest point between the two queries.
  await expect(async () => {
    result = await server.call("showDashboard", { topic: "oddpanels", range: "5m" });
    const { cards, charts, timeline } = result.data;
    memory = await truth(MEMORY, timeline);
    expect(pairs(charts[0].series[0].values, timeline)).toEqual(memory);
    expect(pairs(cards[0].trend, timeline)).toEqual(await truth(TOTAL, timeline));
  }).toPass();

  await host.notify("tool-result", result);
  await expect(figure(host.view, "Total")).toHaveAttribute(
    "value",
    `${result.data.cards[0].trend.at(-1)}`,
  );
  const mebibytes = Number((memory.at(-1)[1] / 2 ** 20).toPrecision(3));
  const chart = (name) => host.view.getByRole("figure", { name });
  await chart("Memory").getByRole("slider").press("End");
  await expect(chart("Memory").locator(".tooltip")).toContainText(`dashboard${mebibytes} MiB`);
  await expect(chart("Broken")).toContainText("parse error");
  await expect(chart("Empty")).toContainText("No data");
  await expect(chart("Crowded")).toContainText("12 more series left out");
  await expect(chart("Partial")).toContainText("remote_read");

  await host.view.getByRole("button", { name: "Download CSV" }).click();
  await expect.poll(() => host.sent("ui/download-file")).toHaveLength(1);
  const rows = host.sent("ui/download-file")[0].contents[0].resource.text.trim().split("\r\n");
  const exported = rows
    .slice(1)
    .map((row) => row.split(","))
    .filter((cells) => cells[4]);
  expect(exported.map((cells) => [Date.parse(`${cells[0]}Z`) / 1000, Number(cells[4])])).toEqual(
    memory,
  );
});

test("the model is told which panels are bad, broken or without data", async () => {
  const { text, isError } = await server.call("showDashboard", { topic: "odd panels" });
  expect(isError).toBeFalsy();
  expect(text).toContain(
    "WARNING now: Memory. Could not be read: Several, Broken. No current value: Undefined.",
  );
  expect(text).toContain("this query returns 15. Wrap it in sum");
});

test("the example file works at every range, within Prometheus's limit on points", async () => {
  for (const range of ["5m", "15m", "1h", "6h", "24h", "7d"]) {
    const { data } = await server.call("showDashboard", { topic: "services", range });
    expect([...data.cards, ...data.charts].filter((panel) => panel.error)).toEqual([]);
    expect(data.cards[0].value).toBeGreaterThanOrEqual(0);
    expect(data.charts.map(({ series }) => series.length)).toEqual([3, 1, 1, 1]);
  }
});

test("gaps, NaN and infinity are gaps, never zeros", async () => {
  const query = "1 / (vector(time() % 4) < 3) * (time() % 4 - 1) / (time() % 4 - 1)";
  const { data } = await server.call("chartQuery", { query, range: "5m" });
  const [{ series, warnings }] = data.charts;
  expect(series[0].values).toEqual(
    series[0].values.map((_, index) => ((data.timeline.start + index) % 4 === 2 ? 0.5 : null)),
  );
  expect(warnings).toEqual(["Infinite values are shown as gaps."]);
});

test("the model finds a metric and charts it, and the view refreshes that query", async ({
  page,
}) => {
  const { text } = await server.call("findMetrics", { search: "MCP outcome" });
  expect(text).toMatch(
    /^casement_mcp_requests_total \(counter\): MCP requests answered.*\[labels: instance, job, outcome, tool\]$/m,
  );
  expect((await server.call("findMetrics")).text).toMatch(/\d+ more match/);
  expect((await server.call("findMetrics", { search: "zebra" })).text).toContain("None of the");
  expect(await server.call("chartQuery", { query: "rate(up)" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("expected type range vector"),
  });
  expect((await server.call("showDashboard")).text).toContain("Status: 0% failed");

  const host = await bareHost(page, { callTool: (params) => server.client.callTool(params) });
  await host.mount();
  await host.notify("tool-result", await server.call("chartQuery", { query: TOTAL, title: "All" }));
  await host.view.getByRole("combobox").selectOption("Services");
  await expect(figure(host.view, "Targets up")).toBeVisible();
  await host.view.getByRole("combobox").selectOption("All");
  await expect(host.view.getByRole("figure", { name: TOTAL }).locator("canvas")).toBeVisible();
});

test("with Prometheus down its topics fail by name, and usage still works and says so", async () => {
  await prometheus.stop();
  expect(await server.call("showDashboard", { topic: "services" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("Prometheus cannot be reached"),
  });
  expect((await server.call("showDashboard")).text).toMatch(/(WARNING|CRITICAL) now: Status/);
});
