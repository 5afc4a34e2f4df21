import type { ReactNode } from "react";
import { Chat } from "./chat.tsx";

export const dynamic = "force-dynamic";

export default function Page(): ReactNode {
  return <Chat proxyUrl={String(process.env.PROXY_URL)} />;
}
