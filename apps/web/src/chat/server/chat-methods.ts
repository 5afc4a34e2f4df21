import { conversationMethods } from "./conversation-methods.ts";
import { type TurnServices, turnMethods } from "./turn-methods.ts";

export const chatMethods = (services: TurnServices) => ({
  ...conversationMethods(services),
  ...turnMethods(services),
});

export type ChatMethods = ReturnType<typeof chatMethods>;
