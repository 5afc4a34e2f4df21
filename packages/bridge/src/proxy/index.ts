export { proxyPage } from "./proxy-page.ts";
