import { defineStrings } from "../../../ui/define-strings.ts";

export const strings = defineStrings({
  en: { image: "Image", done: "Done", copyCode: "Copy code", copyTable: "Copy table" },
  ja: { image: "画像", done: "完了", copyCode: "コードをコピー", copyTable: "表をコピー" },
});
