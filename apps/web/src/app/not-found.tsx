import type { ReactNode } from "react";
import { DeadEnd } from "../chat/components/dead-end.tsx";

export default function NotFound(): ReactNode {
  return <DeadEnd cause="noPage" />;
}
