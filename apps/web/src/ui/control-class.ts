/** The look of a TextField's input, for a native `<select>` or `<textarea>` beside one. */
export const controlClass =
  "min-h-9 w-full rounded-md border border-primary bg-primary px-3 py-1.5 text-sm -outline-offset-1 pointer-coarse:text-base disabled:bg-disabled disabled:text-disabled aria-invalid:border-(--color-ring-danger)";
