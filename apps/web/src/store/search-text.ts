/** Folds case and width, so that one LIKE behaves alike in SQLite and PostgreSQL, in any script. */
export function searchText(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll("\0", "");
}
