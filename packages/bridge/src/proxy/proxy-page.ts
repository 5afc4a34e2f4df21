import { allowAttribute } from "../policy/permissions-policy.ts";
import { FRAME_SANDBOX } from "../policy/policy.ts";
import type { ProxyGrant } from "../policy/proxy-url.ts";
import { MAX_REPORT_TEXT, SANDBOX_REPORT_METHOD } from "../policy/sandbox-report.ts";
import { createPacer } from "./create-pacer.ts";
import { createViewFrame } from "./create-view-frame.ts";
import { followColorScheme } from "./in-view/follow-color-scheme.ts";
import { guardNavigation } from "./in-view/guard-navigation.ts";
import { hideWebRtc } from "./in-view/hide-web-rtc.ts";
import { prepareView } from "./in-view/prepare-view.ts";
import { reportEvents } from "./in-view/report-events.ts";
import { supplyStorage } from "./in-view/supply-storage.ts";
import { type ProxySettings, runProxy } from "./run-proxy.ts";

// The page carries these functions as source text, so the sandbox needs no browser build and
// serves no script file. Each may therefore use only its arguments and the browser's globals.
const inView = [supplyStorage, hideWebRtc, guardNavigation, followColorScheme, reportEvents];
const prelude = `(${prepareView})([${inView}], ${MAX_REPORT_TEXT})`;

const STYLE =
  ":root{color-scheme:light dark}iframe{color-scheme:normal}html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0;overflow:hidden}";

export function proxyPage({ policy, ownOrigin }: ProxyGrant, hostOrigin: string): string {
  const flags = FRAME_SANDBOX.split(" ");
  const settings: ProxySettings = {
    hostOrigin,
    sandboxFlags: flags.filter((flag) => ownOrigin || flag !== "allow-same-origin"),
    allow: allowAttribute(policy),
    reportMethod: SANDBOX_REPORT_METHOD,
    prelude,
  };
  const json = JSON.stringify(settings).replaceAll("<", "\\u003c");
  const script = `(${runProxy})(${json}, ${createViewFrame}, ${createPacer})`;
  return `<!doctype html><meta charset="utf-8"><title>Casement sandbox</title><style>${STYLE}</style><body><script>${script}</script>`;
}
