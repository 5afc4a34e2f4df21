import { defineStrings } from "../../../ui/define-strings.ts";

export const strings = defineStrings({
  en: { image: "Image", copyCode: "Copy code", copyTable: "Copy table" },
  ja: { image: "画像", copyCode: "コードをコピー", copyTable: "表をコピー" },
});
