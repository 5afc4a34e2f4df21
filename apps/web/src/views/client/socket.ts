import { live } from "../../live/components/live.ts";
import type { LiveClient } from "../../live/live-client.ts";
import type { QuestionMethods } from "../../live/questions.ts";
import type { ViewMethods } from "../server/create-views.ts";

export const socket = (): LiveClient<ViewMethods & QuestionMethods> => live();

/** For a note to the server whose loss harms nothing, as when its view has just been deleted. */
export const ignoreLoss = (): void => {};
