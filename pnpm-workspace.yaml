packages:
  - apps/*
  - packages/*
  - bin
  - e2e
  - examples/*

allowBuilds:
  # Its script does nothing outside its own checkout.
  "@modelcontextprotocol/inspector": false
  better-sqlite3: true

permissions:
  "@modelcontextprotocol/inspector":
    skills: false
  tsdown:
    skills: false
  ai:
    skills: false

catalog:
  "@ai-sdk/mcp": 2.0.108
  "@ai-sdk/react": 4.0.192
  "@hono/node-server": ^2.2.0
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/ext-apps": ^2.2.0
  "@modelcontextprotocol/sdk": ^1.32.3
  "@types/react": ^19
  "@types/react-dom": ^19
  # The version that @ai-sdk/react pins. Any other installs a second copy.
  ai: 7.0.187
  hono: ^5.0.7
  next: ^16.5.3
  pino: ^10.4.0
  react: ^19.3.1
  react-dom: ^19.3.1
  vite: ^8.4.6
  zod: ^4.6.7
