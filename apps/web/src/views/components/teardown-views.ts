import { viewsOnPage } from "../client/view-scope.ts";

/** Lets these views, or all, finish. It never fails, and waits only briefly for a silent one. */
export async function teardownViews(callIds?: string[]): Promise<void> {
  const ids = callIds && new Set(callIds);
  const leaving = [...viewsOnPage].filter(
    ({ id, status }) => status.phase !== "asleep" && (!ids || ids.has(id)),
  );
  await Promise.all(leaving.map((view) => view.close("The view is being removed.")));
}
