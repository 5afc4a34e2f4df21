# Three images from one build. Choose with --target web, sandbox or mcp-server.

FROM node:24-trixie AS tools
ENV TURBO_TELEMETRY_DISABLED=1 NEXT_TELEMETRY_DISABLED=1
WORKDIR /repo
COPY package.json ./
RUN npm install --global --allow-scripts=pnpm "$(node -p 'require("./package.json").packageManager')"

FROM tools AS prune
COPY . .
RUN pnpm dlx "turbo@$(node -p 'require("./package.json").devDependencies.turbo')" \
  prune @casement/web @casement/sandbox @casement/mcp-server --docker

FROM tools AS build
COPY --from=prune /repo/out/json ./
RUN pnpm install --frozen-lockfile --ignore-scripts
COPY --from=prune /repo/out/full ./
ENV PNPM_CONFIG_VERIFY_DEPS_BEFORE_RUN=false
# A checkout made under a strict umask would be closed to the image's user.
RUN pnpm exec turbo run build \
  && rm -rf apps/web/.next/cache \
  && find apps/web/.next -name '*.map' -delete \
  && chmod -R a+rX apps/web/public apps/web/next.config.js package.json

# The root package's dependencies are all that the host's bundle leaves out. Next's optional ones
# are its compiler and image optimiser, which nothing uses at run time.
FROM tools AS libraries
COPY --from=prune /repo/out/json ./
RUN pnpm install --frozen-lockfile --ignore-scripts --prod --no-optional --filter=casement \
  && rm -r node_modules/next/dist/docs node_modules/next/dist/esm node_modules/better-sqlite3/deps \
  && find node_modules -type f \( -name '*.map' -o -name '*.d.ts' \) -delete

FROM node:24-trixie-slim AS runtime
ENV BIND_ADDRESS=0.0.0.0
COPY --from=build /repo/package.json /app/
WORKDIR /home/node
USER node

FROM runtime AS sandbox
ENV SANDBOX_PORT=3001
COPY --from=build /repo/apps/sandbox/dist /app/apps/sandbox/dist
EXPOSE 3001
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.SANDBOX_PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "/app/apps/sandbox/dist/main.js"]

FROM runtime AS mcp-server
ENV MCP_PORT=3002
COPY --from=build /repo/apps/mcp-server/dist /app/apps/mcp-server/dist
EXPOSE 3002
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.MCP_PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "/app/apps/mcp-server/dist/main.js"]

FROM runtime AS web
ENV WEB_PORT=3000
COPY --from=libraries /repo/node_modules /app/node_modules
COPY --from=build /repo/apps/web/next.config.js /app/apps/web/
COPY --from=build /repo/apps/web/public /app/apps/web/public
COPY --from=build /repo/apps/web/.next /app/apps/web/.next
COPY --from=build /repo/apps/web/dist /app/apps/web/dist
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.WEB_PORT + '/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "--max-semi-space-size=16", "--initial-old-space-size=128", "/app/apps/web/dist/main.js"]
