import { CONSENT_PERMISSIONS } from "@casement/bridge/policy";
import { z } from "zod";
import { type CallContext, method } from "../../live/method.ts";
import type { AppResource } from "../../servers/servers.ts";
import type { OpenedView, ViewApp } from "../view-app.ts";
import { appSource } from "./app-source.ts";
import { aboutView } from "./audit.ts";
import { type ViewServices, viewMethod, viewParams } from "./view-services.ts";

const LIKELY_APPS = 3;
/** Longer HTML reaches a tab only when a view needs it. */
const MAX_PREFETCHED_LENGTH = 1024 * 1024;

export interface LikelyApp {
  server: string;
  resourceUri: string;
  app: ViewApp;
}

/** How a tab gets an app's HTML and policy. */
export function appMethods(services: ViewServices) {
  const { store, servers, log } = services;

  return {
    /**
     * Emits the app as last read, to be mounted at once. Resolves with the app from a read that
     * began after the call, and at most `maxAgeMs` ago.
     */
    "view.open": viewMethod(
      services,
      viewParams.extend({ heldHash: z.string().optional(), maxAgeMs: z.number().nonnegative() }),
      async (view, { heldHash, maxAgeMs }, { emit }: CallContext<OpenedView>) => {
        const since = Math.max(view.createdAt, Date.now() - Math.floor(maxAgeMs));
        const [{ connection, describe }, saved] = await Promise.all([
          appSource(services, view.userId, view.server),
          store.views.saved(view.userId, view.id),
        ]);

        let sent: { hash?: string; proxyUrl?: string } = { hash: heldHash };
        function opened(resource: AppResource): OpenedView {
          const app = describe(resource);
          if (app.proxyUrl !== sent.proxyUrl) {
            const { policy, refused } = app;
            const entry = { ...aboutView(view), resourceUri: view.resourceUri, policy, refused };
            log.info({ audit: "view-policy", ...entry }, "view policy");
          }
          const html = app.hash === sent.hash ? undefined : resource.html;
          sent = app;
          return { ...saved, app: { ...app, html } };
        }

        const cached = maxAgeMs > 0 && connection.cachedApp(view.resourceUri);
        if (cached) emit(opened(cached));
        return opened(await connection.readApp(view.resourceUri, since));
      },
    ),

    "view.consent": viewMethod(
      services,
      viewParams.extend({
        permissions: z.array(z.enum(CONSENT_PERMISSIONS)).min(1).max(CONSENT_PERMISSIONS.length),
        granted: z.boolean(),
      }),
      async (view, { permissions, granted }) => {
        await store.consents[granted ? "grant" : "revoke"](view.userId, view.server, permissions);
        log.info(
          { audit: "view-consent", ...aboutView(view), permissions, granted },
          "view consent",
        );
      },
    ),

    /** Emits the apps that this user is likeliest to open next, so that the tab can prepare. */
    "views.likely": method(z.object({}), async (_, { user, emit }: CallContext<LikelyApp>) => {
      const [recent, { tools }] = await Promise.all([
        store.views.recentApps(user.id),
        servers.catalog(user.id),
      ]);
      const keyOf = (app: (typeof recent)[number]): string => `${app.server} ${app.resourceUri}`;
      const offered = new Map(
        tools.flatMap(({ server, resourceUri }) =>
          resourceUri ? [[keyOf({ server, resourceUri }), { server, resourceUri }]] : [],
        ),
      );
      const ranked = [...new Set([...recent.map(keyOf), ...offered.keys()])];
      const likely = ranked.flatMap((key) => offered.get(key) ?? []).slice(0, LIKELY_APPS);

      // An app that cannot be read says why when its view opens.
      await Promise.allSettled(
        likely.map(async ({ server, resourceUri }) => {
          const { connection, describe } = await appSource(services, user.id, server);
          const resource = await connection.readApp(resourceUri, 0);
          const html = resource.html.length > MAX_PREFETCHED_LENGTH ? undefined : resource.html;
          emit({ server, resourceUri, app: { ...describe(resource), html } });
        }),
      );
    }),
  };
}
