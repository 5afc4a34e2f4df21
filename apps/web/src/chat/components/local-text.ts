/** `localStorage`, which throws where it is blocked or full. The chat then only remembers less. */
export const localText = {
  get(key: string): string {
    try {
      return localStorage.getItem(`casement/${key}`) ?? "";
    } catch {
      return "";
    }
  },
  set(key: string, text: string): void {
    try {
      if (text) localStorage.setItem(`casement/${key}`, text);
      else localStorage.removeItem(`casement/${key}`);
    } catch {}
  },
};
