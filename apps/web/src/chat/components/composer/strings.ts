import { defineStrings } from "../../../ui/define-strings.ts";
import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS, MAX_MESSAGE_BYTES } from "../../limits.ts";

const each = `${MAX_ATTACHMENT_BYTES / 2 ** 20} MB`;
const together = `${MAX_MESSAGE_BYTES / 2 ** 20} MB`;

export const strings = defineStrings({
  en: {
    message: "Message",
    placeholder: "Ask anything",
    send: "Send",
    stop: "Stop",
    attach: "Attach files",
    drop: "Drop to attach",
    apps: "Open an app",
    remove: (name: string) => `Remove ${name}`,
    model: "Model",
    latest: "Latest answer",
    dismiss: "Dismiss",
    reconnecting: "Reconnecting…",
    noModel: "No model is configured",
    addModel:
      "Apps open without one. To chat, set OPENAI_API_KEY in .env, or OPENAI_BASE_URL and OPENAI_MODEL for a local model, and restart Casement.",
    refused: {
      tooMany: (name: string) => `${name} was not attached: the limit is ${MAX_ATTACHMENTS} files.`,
      tooLarge: (name: string) => `${name} is larger than ${each}.`,
      tooMuch: (name: string) => `${name} would bring the attachments over ${together} together.`,
      empty: (name: string) => `${name} is empty.`,
      unreadable: (name: string) => `${name} could not be read.`,
      brokenImage: (name: string) => `${name} is damaged, or not the image that its name says.`,
      unsupported: (name: string) =>
        `${name} is neither UTF-8 text nor a PNG, JPEG, GIF or WebP image. If it is text, save it as UTF-8.`,
    },
  },
  ja: {
    message: "メッセージ",
    placeholder: "何でも聞いてください",
    send: "送信",
    stop: "停止",
    attach: "ファイルを添付",
    drop: "ドロップして添付",
    apps: "アプリを開く",
    remove: (name) => `${name} を外す`,
    model: "モデル",
    latest: "最新の回答",
    dismiss: "閉じる",
    reconnecting: "再接続しています…",
    noModel: "モデルが設定されていません",
    addModel:
      "アプリはモデルなしでも開けます。チャットするには、.env に OPENAI_API_KEY（ローカルモデルなら OPENAI_BASE_URL と OPENAI_MODEL）を設定し、Casement を再起動してください。",
    refused: {
      tooMany: (name) => `${name} は添付できません。添付は ${MAX_ATTACHMENTS} 件までです。`,
      tooLarge: (name) => `${name} は ${each} を超えています。`,
      tooMuch: (name) => `${name} を加えると、添付の合計が ${together} を超えます。`,
      empty: (name) => `${name} は空です。`,
      unreadable: (name) => `${name} を読み込めませんでした。`,
      brokenImage: (name) => `${name} は壊れているか、画像ではありません。`,
      unsupported: (name) =>
        `${name} は UTF-8 のテキストでも PNG・JPEG・GIF・WebP 画像でもありません。テキストの場合は UTF-8 で保存し直してください。`,
    },
  },
});
