"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "../chat/components/dead-end.tsx";

export default function PageError(): ReactNode {
  return <DeadEnd cause="crashed" />;
}
