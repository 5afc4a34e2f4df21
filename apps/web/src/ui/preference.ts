const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * A setting that follows the browser until the user chooses. It lives in a cookie, so that the
 * server's first paint already agrees with it. Use it in the browser only.
 */
export interface Preference<Value extends string> {
  /** The value in force. */
  get(): Value;
  choice(): Value | "system";
  choose(choice: Value | "system"): void;
  subscribe(listener: () => void): () => void;
}

interface PreferenceOptions<Value extends string> {
  cookie: string;
  values: readonly Value[];
  system(): Value;
  watchSystem?(listener: () => void): void;
  /** Shows the preference on the page. It runs before subscribers hear of a change. */
  apply?(value: Value, choice: Value | "system"): void;
}

export function createPreference<Value extends string>(
  options: PreferenceOptions<Value>,
): Preference<Value> {
  const listeners = new Set<() => void>();
  let state: { choice: Value | "system"; value: Value } | undefined;
  let otherTabs: BroadcastChannel | undefined;

  function read(): NonNullable<typeof state> {
    const cookies = document.cookie.split("; ");
    const chosen = options.values.find((value) => cookies.includes(`${options.cookie}=${value}`));
    return { choice: chosen ?? "system", value: chosen ?? options.system() };
  }

  function refresh(): void {
    state = read();
    options.apply?.(state.value, state.choice);
    for (const listener of listeners) listener();
  }

  function current(): NonNullable<typeof state> {
    if (state) return state;
    options.watchSystem?.(refresh);
    otherTabs = new BroadcastChannel(options.cookie);
    otherTabs.onmessage = refresh;
    state = read();
    options.apply?.(state.value, state.choice);
    return state;
  }

  return {
    get: () => current().value,
    choice: () => current().choice,
    choose(choice) {
      current();
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context
      document.cookie = `${options.cookie}=${choice}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
      refresh();
      otherTabs?.postMessage(choice);
    },
    subscribe(listener) {
      current();
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
