/** Safari ends the composition before the Enter that confirms it, and marks that key only by code. */
const KEY_CODE_OF_INPUT_METHOD = 229;

/** Whether a key belongs to an input method at work. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === KEY_CODE_OF_INPUT_METHOD;
}
