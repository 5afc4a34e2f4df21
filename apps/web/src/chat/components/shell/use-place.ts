import { useCallback, useEffect, useState } from "react";
import { teardownViews } from "../../../views/components/teardown-views.ts";
import { newId } from "../../client/new-id.ts";
import { conversationIdIn, conversationPath, navigate, usePath } from "./navigation.ts";

interface Place {
  path: string;
  /** New on every arrival, so that coming straight back still starts the chat's views afresh. */
  visit: string;
  /** Absent on any page but the chat. */
  conversationId: string | undefined;
}

function placeAt(path: string): Place {
  return { path, visit: newId(), conversationId: path === "/" ? newId() : conversationIdIn(path) };
}

export interface CurrentPlace extends Place {
  leaving: boolean;
  newChat(): void;
  /** Gives the start page's conversation its own address, and leaves it mounted. */
  markSaved(): void;
}

/**
 * What the shell shows. It follows the address, however that changed, but only once the views of
 * the place before have been told to finish.
 */
export function usePlace(): CurrentPlace {
  const path = usePath();
  const [place, setPlace] = useState(() => placeAt(path));
  const [leaving, setLeaving] = useState(false);
  if (path !== place.path && !leaving) setLeaving(true);

  useEffect(() => {
    if (!leaving) return;
    teardownViews().then(() => {
      setPlace(placeAt(location.pathname));
      setLeaving(false);
    });
  }, [leaving]);

  const newChat = useCallback(() => {
    navigate("/");
    setLeaving(true);
  }, []);

  const markSaved = useCallback(() => {
    if (!place.conversationId) return;
    const saved = conversationPath(place.conversationId);
    setPlace({ ...place, path: saved });
    navigate(saved);
  }, [place]);

  return { ...place, leaving, newChat, markSaved };
}
