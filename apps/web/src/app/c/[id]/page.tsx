import { notFound } from "next/navigation";
import { idSchema } from "../../../live/method.ts";

/** The Shell draws the conversation. */
export default async function ConversationPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<null> {
  if (!idSchema.safeParse((await params).id).success) notFound();
  return null;
}
