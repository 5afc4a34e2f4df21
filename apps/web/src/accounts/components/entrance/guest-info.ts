import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { GUEST_INFO_HEADER, type GuestInfo } from "../../../live/page-info.ts";

/** For server components. A host without accounts has none of these pages. */
export async function guestInfo(): Promise<GuestInfo> {
  const info = (await headers()).get(GUEST_INFO_HEADER);
  return info ? JSON.parse(decodeURIComponent(info)) : notFound();
}
