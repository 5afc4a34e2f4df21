// The suite runs this once for each scenario. It only hands the scenario to conformance.test.ts,
// because loading the host anew in each of 26 processes would take half a minute.
const [, , testUrl, url] = process.argv;
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = "{}" } = process.env;
const body = JSON.stringify({ scenario, url, given: JSON.parse(context) });
process.exit((await fetch(testUrl, { method: "POST", body })).ok ? 0 : 1);
