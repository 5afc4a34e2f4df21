export { ServersPage as default } from "../../servers/components/servers-page.tsx";
