import * as fc from "fast-check";

export const addresses = {
  webUrl: "https://chat.example.com",
  sandboxUrl: "https://*.views.example.net",
};

export const seeded = { seed: 20270102, numRuns: 300 };

const hostile = fc.string({
  unit: fc.constantFrom(
    ...["https://", "wss://", "*", "*.", ".", "a.org", "chat.", "views.", "example.com"],
    ...["example.net", ":443", ":8", "/", " ", ";", ",", "'", '"', "\n", "%3B", "%20", "@", "\\"],
    ...["'unsafe-eval'", "data:", "é", "；"],
  ),
  maxLength: 6,
});

const domains = fc.array(
  fc.oneof(
    fc.domain().map((domain) => `https://${domain}`),
    fc.domain().map((domain) => `wss://*.${domain}:8443/`),
    fc.webUrl(),
    hostile,
    fc.jsonValue({ maxDepth: 1 }),
  ),
  { maxLength: 6 },
);

/** A resource's `_meta.ui`, from well-meant to hostile. */
export const declarations = fc.record({
  csp: fc.record(
    {
      connectDomains: domains,
      resourceDomains: domains,
      frameDomains: domains,
      baseUriDomains: domains,
    },
    { requiredKeys: [] },
  ),
  permissions: fc.dictionary(
    fc.constantFrom("camera", "microphone", "geolocation", "clipboardWrite", "usb"),
    fc.constant({}),
  ),
});
