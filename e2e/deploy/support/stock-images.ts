import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

/**
 * What each stock image adds to the compose file, as its own Dockerfile and entrypoint have it,
 * and the options that keep its program on loopback. Paths and ports are the container's.
 */
export const stockImages = {
  node: {},
  postgres: {
    env: { PGDATA: "/var/lib/postgresql/18/docker" },
    command: ["postgres"],
    loopback: ["-h", "127.0.0.1", "-p", "5432", "-k", ""],
    setUp({ env, cwd, user }) {
      if (existsSync(env.PGDATA)) return;
      const options = { env, cwd, stdio: "pipe", ...user };
      const login = ["-U", env.POSTGRES_USER, "--pwfile", env.POSTGRES_PASSWORD_FILE];
      const format = ["-E", "UTF8", "--no-locale", "--no-sync"];
      execFileSync("initdb", [...login, "-A", "scram-sha-256", ...format], options);
      const input = `create database ${env.POSTGRES_DB}`;
      execFileSync("postgres", ["--single", "postgres"], { ...options, input });
    },
  },
  "valkey/valkey": { loopback: ["--bind", "127.0.0.1", "--port", "6379"] },
  "prom/prometheus": {
    user: "nobody",
    entrypoint: ["prometheus"],
    loopback: ["--web.listen-address=127.0.0.1:9090"],
  },
  caddy: { env: { XDG_DATA_HOME: "/data", XDG_CONFIG_HOME: "/data", HTTP_PORT: "80" } },
};
