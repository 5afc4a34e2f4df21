// Plain JavaScript, because the Nodes that it turns away cannot run TypeScript.
if (Number.parseInt(process.versions.node, 10) < 24) {
  console.error(
    `Casement needs Node 24 or later, and this is ${process.version}. Upgrade, or put ./run in place of pnpm: it installs one into .tools.`,
  );
  process.exit(1);
}
