import { existsSync } from "node:fs";
import type { Logger } from "@casement/service";
import { readDashboardsFile } from "./prometheus/dashboards-file.ts";
import { PrometheusApi } from "./prometheus/prometheus-api.ts";
import { readPanels } from "./prometheus/read-panels.ts";
import type { Settings } from "./settings.ts";
import { dashboardTools } from "./tools/dashboard-tools.ts";
import { prometheusTools } from "./tools/prometheus-tools.ts";
import type { Tool } from "./tools/tool.ts";
import type { Topic } from "./topics/topic.ts";

const DEFAULT_FILE = "dashboards.json";

interface Catalog {
  topics: Topic[];
  tools: Tool[];
}

/** What the server offers: the built-in topics, and more where the settings name a Prometheus. */
export function createCatalog(settings: Settings, builtIn: Topic[], logger: Logger): Catalog {
  const file = settings.DASHBOARDS_CONFIG ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined);
  if (!settings.PROMETHEUS_URL) {
    if (file) logger.warn(`${file} is not used until PROMETHEUS_URL is set.`);
    return { topics: builtIn, tools: dashboardTools(builtIn) };
  }

  const api = new PrometheusApi({
    url: settings.PROMETHEUS_URL,
    token: settings.PROMETHEUS_TOKEN,
    timeoutSeconds: settings.PROMETHEUS_TIMEOUT,
  });
  const reserved = builtIn.map(({ name }) => name);
  const configured = (file ? readDashboardsFile(file, reserved) : []).map(
    ({ name, title = name, ...panels }): Topic => ({
      name,
      title,
      builtIn: false,
      read: (range, signal) => readPanels(api, panels, range, signal),
    }),
  );
  const topics = [...builtIn, ...configured];
  return { topics, tools: [...dashboardTools(topics), ...prometheusTools(api, topics)] };
}
