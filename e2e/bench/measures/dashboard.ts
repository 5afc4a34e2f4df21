import { DASHBOARD_DRAW_BUDGET_MS, measureDashboardDraw } from "../dashboard-draw.ts";
import type { Measure } from "../measure.ts";

export const dashboard: Measure = async ({ browser }) => [
  {
    label: "The dashboard draws 20 series of 1,000 points",
    unit: "ms",
    samples: await measureDashboardDraw(browser),
    limit: DASHBOARD_DRAW_BUDGET_MS,
  },
];
