# Staging. `docker compose up` needs no edits; docs/deploy.md covers the rest.
name: casement

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-casement: &casement
  <<: *service
  init: true
  read_only: true

x-addresses: &addresses
  WEB_URL: ${WEB_URL:-http://localhost:${WEB_PORT:-3000}}
  SANDBOX_URL: ${SANDBOX_URL:-http://*.localhost:${SANDBOX_PORT:-3001}}

x-after-secrets: &after-secrets
  secrets:
    condition: service_completed_successfully

x-probe: &probe
  interval: 5s
  start_period: 60s

services:
  secrets:
    <<: *service
    image: node:24-trixie-slim
    restart: "no"
    network_mode: none
    working_dir: /secrets
    command: [node, /generate-secrets.mjs]
    environment: [CASEMENT_SECRET, DATABASE_URL, REDIS_URL, MCP_TOKEN, METRICS_TOKEN]
    volumes:
      - ./deploy/generate-secrets.mjs:/generate-secrets.mjs:ro
      - generated-secrets:/secrets/generated
      - web-secrets:/secrets/web
      - mcp-server-secrets:/secrets/mcp-server
      - postgres-secrets:/secrets/postgres
      - valkey-secrets:/secrets/valkey
      - prometheus-secrets:/secrets/prometheus

  web:
    <<: *casement
    build: { context: ., dockerfile: deploy/Dockerfile, target: web }
    env_file:
      - { path: .env, required: false }
    environment:
      <<: *addresses
      # These also come from the shell.
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      OPENAI_MODEL:
      # Fixed inside the container, whatever .env says for pnpm dev.
      BIND_ADDRESS: 0.0.0.0
      WEB_PORT: 3000
      MCP_CONFIG: /config/mcp.json
      DASHBOARD_URL: http://mcp-server:3002/mcp
      # The port is published on loopback, so any other address is reached through a proxy.
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-${WEB_URL:+uniquelocal}}
      # What .env says for these arrives in the files.
      CASEMENT_SECRET: ""
      DATABASE_URL: ""
      REDIS_URL: ""
      MCP_TOKEN: ""
      METRICS_TOKEN: ""
      CASEMENT_SECRET_FILE: /run/secrets/casement-secret
      DATABASE_URL_FILE: /run/secrets/database-url
      REDIS_URL_FILE: /run/secrets/redis-url
      MCP_TOKEN_FILE: /run/secrets/mcp-token
      METRICS_TOKEN_FILE: /run/secrets/metrics-token
    ports: ["127.0.0.1:${WEB_PORT:-3000}:3000"]
    networks: [default, store]
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes:
      - web-secrets:/run/secrets:ro
      - ./deploy/config:/config:ro
      # npx keeps stdio servers here.
      - web-home:/home/node
    tmpfs: ["/tmp:exec,mode=1777"]
    stop_grace_period: 60s
    depends_on:
      <<: *after-secrets
      postgres: { condition: service_healthy }
      valkey: { condition: service_healthy }
      mcp-server: { condition: service_healthy }

  # Every view can reach this one. It has no secret, no volume, and no way to the other services.
  sandbox:
    <<: *casement
    build: { context: ., dockerfile: deploy/Dockerfile, target: sandbox }
    environment: *addresses
    ports: ["127.0.0.1:${SANDBOX_PORT:-3001}:3001"]
    networks: [sandbox]

  mcp-server:
    <<: *casement
    build: { context: ., dockerfile: deploy/Dockerfile, target: mcp-server }
    environment:
      DASHBOARD_URL: http://mcp-server:3002/mcp
      DASHBOARDS_CONFIG: /config/dashboards.json
      MCP_TOKEN_FILE: /run/secrets/mcp-token
      PROMETHEUS_URL: ${PROMETHEUS_URL:-http://prometheus:9090}
      PROMETHEUS_TOKEN:
      PROMETHEUS_TIMEOUT:
      LOG_LEVEL:
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes:
      - mcp-server-secrets:/run/secrets:ro
      - type: bind
        source: ${DASHBOARDS_CONFIG:-./dashboards.example.json}
        target: /config/dashboards.json
        read_only: true
    depends_on: *after-secrets

  postgres:
    <<: *service
    image: postgres:18-alpine
    user: postgres
    environment:
      POSTGRES_USER: casement
      POSTGRES_DB: casement
      POSTGRES_PASSWORD_FILE: /run/secrets/password
    networks: [store]
    volumes:
      - postgres-secrets:/run/secrets:ro
      # Not .../data: from 18 on, the image keeps each version in a folder below this one.
      - postgres:/var/lib/postgresql
    healthcheck:
      <<: *probe
      # Over TCP, because the server that sets the database up answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=casement]
    depends_on: *after-secrets

  # Carries messages only, so it stores nothing.
  valkey:
    <<: *service
    image: valkey/valkey:9-alpine
    user: valkey
    command: [valkey-server, /run/secrets/valkey.conf, --save, ""]
    networks: [store]
    volumes:
      - valkey-secrets:/run/secrets:ro
    healthcheck:
      <<: *probe
      test: REDISCLI_AUTH=$$(cat /run/secrets/password) valkey-cli -p 6379 ping | grep -q PONG
    depends_on: *after-secrets

  prometheus:
    <<: *service
    image: prom/prometheus:v3.13.1
    command: [--config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus]
    volumes:
      - prometheus-secrets:/run/secrets:ro
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - prometheus:/prometheus
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]
    depends_on: *after-secrets

  caddy:
    <<: *service
    profiles: [tls]
    image: caddy:2.11-alpine
    # The second lets it read keys that belong to the operator.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    command:
      - sh
      - -c
      # To Caddy, a final slash would mean that path alone.
      - |
        export WEB_URL="$${WEB_URL%/}" SANDBOX_URL="$${SANDBOX_URL%/}"
        case "$$WEB_URL $$SANDBOX_URL" in
          https://*\ https://*) exec caddy run --config /etc/caddy/Caddyfile ;;
          *) echo "The tls profile needs WEB_URL and SANDBOX_URL, both https://, in .env." >&2; exit 1 ;;
        esac
    environment:
      <<: *addresses
      WEB_UPSTREAM: web:3000
      SANDBOX_UPSTREAM: sandbox:3001
      WEB_CERTIFICATE: ${WEB_CERTIFICATE:-local}
      SANDBOX_CERTIFICATE: ${SANDBOX_CERTIFICATE:-local}
      CERTIFICATES: /certs
      DNS_PROVIDER:
      DNS_TOKEN:
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, sandbox]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./deploy/certs:/certs:ro
      - caddy:/data
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:80"]
    depends_on: [web, sandbox]

networks:
  sandbox:
  store:
    internal: true

volumes:
  postgres:
  prometheus:
  caddy:
  web-home:
  generated-secrets:
  web-secrets:
  mcp-server-secrets:
  postgres-secrets:
  valkey-secrets:
  prometheus-secrets:
