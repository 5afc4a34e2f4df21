/** Storage throws in an opaque origin, and wherever third-party storage is blocked. */
export function supplyStorage(): void {
  function memoryStorage(): Storage {
    const items: Record<string, string> = Object.create(null);
    const methods: Storage = {
      get length() {
        return Object.keys(items).length;
      },
      key: (index) => Object.keys(items)[index] ?? null,
      getItem: (key) => items[key] ?? null,
      setItem: (key, value) => void Reflect.set(items, key, String(value)),
      removeItem: (key) => void delete items[key],
      clear: () => Object.keys(items).forEach(methods.removeItem),
    };
    // Items are properties too: `localStorage.theme = "dark"` and `Object.keys(localStorage)`.
    return new Proxy(items as Storage, {
      get: (_, key) => Reflect.get(key in methods ? methods : items, key),
      has: (_, key) => key in methods || key in items,
      set: (_, key, value) => Reflect.set(items, key, String(value)),
    });
  }

  for (const name of ["localStorage", "sessionStorage"] as const) {
    try {
      window[name].getItem("");
    } catch {
      Object.defineProperty(window, name, { value: memoryStorage(), configurable: true });
    }
  }
}
