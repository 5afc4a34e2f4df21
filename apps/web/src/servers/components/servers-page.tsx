"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { AddServerDialog } from "./page/add-server-dialog.tsx";
import { ServerCard } from "./page/server-card.tsx";
import { strings } from "./page/strings.ts";
import { useDetailedOverview } from "./use-overview.ts";

export function ServersPage(): ReactNode {
  const t = useStrings(strings);
  const overview = useDetailedOverview();
  const [adding, setAdding] = useState(false);
  return (
    <div className="min-h-0 grow overflow-y-auto">
      <div className="mx-auto max-w-200 space-y-3 px-4 pt-4 pb-10 sm:px-6">
        <div className="flex min-h-9 items-center justify-between gap-4">
          <h1 className="font-medium text-2xl tracking-tight">{t.title}</h1>
          {overview?.canEdit && (
            <Button onClick={() => setAdding(true)}>
              <Plus />
              {t.add}
            </Button>
          )}
        </div>
        <p className="pb-3 text-secondary text-sm">{t.intro}</p>
        {!overview && <Spinner />}
        {overview?.configFault && (
          <Notice tone="danger" title={overview.configFault}>
            {t.lastGoodVersion}
          </Notice>
        )}
        {overview?.servers.map((server) => (
          <ServerCard key={server.name} server={server} canEdit={overview.canEdit} />
        ))}
        {adding && <AddServerDialog onClose={() => setAdding(false)} />}
      </div>
    </div>
  );
}
