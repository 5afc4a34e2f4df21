import { defineStrings } from "../../ui/define-strings.ts";

export const strings = defineStrings({
  en: {
    welcome: "What would you like to see?",
    gone: "This conversation is not here",
    goneWhy: "It was deleted, or the address is wrong.",
    noPage: "There is no such page",
    crashed: "Something went wrong",
    crashedWhy: "Your conversations and your draft are safe.",
    reload: "Reload",
    home: "Go to the start page",
    /** By a `LiveError`'s data or code. Any other error is shown in the server's own words. */
    problem: {
      tooManyTurns: "You have started too many answers. Try again in a minute.",
      busy: "An answer is still being written. Stop it or wait for it first.",
      disconnected: "The connection to Casement was lost. Try again when it is back.",
    },
  },
  ja: {
    welcome: "何をお見せしましょうか？",
    gone: "この会話は見つかりません",
    goneWhy: "削除されたか、アドレスが間違っています。",
    noPage: "ページが見つかりません",
    crashed: "問題が発生しました",
    crashedWhy: "会話と下書きは保存されています。",
    reload: "再読み込み",
    home: "スタートページへ",
    problem: {
      tooManyTurns: "送信回数が多すぎます。1 分後にもう一度お試しください。",
      busy: "回答を作成中です。停止するか、終わるまでお待ちください。",
      disconnected: "Casement との接続が切れました。復旧してからもう一度お試しください。",
    },
  },
});
