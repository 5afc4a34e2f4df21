global:
  scrape_interval: 15s

scrape_configs:
  - job_name: web
    authorization:
      credentials_file: /run/secrets/metrics-token
    static_configs:
      - targets: ["web:3000"]

  - job_name: mcp-server
    authorization:
      credentials_file: /run/secrets/mcp-token
    static_configs:
      - targets: ["mcp-server:3002"]
