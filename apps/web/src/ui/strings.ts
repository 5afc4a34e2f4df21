import { defineStrings } from "./define-strings.ts";

export const strings = defineStrings({
  en: {
    close: "Close",
    copy: "Copy",
    copied: "Copied",
    copyFailed: "The browser refused to copy",
    loading: "Loading",
    cut: (count: number) => `${count.toLocaleString("en")} more characters. Copy takes them all.`,
  },
  ja: {
    close: "閉じる",
    copy: "コピー",
    copied: "コピーしました",
    copyFailed: "ブラウザーがコピーを許可しませんでした",
    loading: "読み込み中",
    cut: (count) => `残り ${count.toLocaleString("ja")} 文字。コピーには全文が含まれます。`,
  },
});
