import { defineStrings } from "../../ui/define-strings.ts";

const listIn = (locale: string, items: string[]): string =>
  new Intl.ListFormat(locale).format(items);

export const strings = defineStrings({
  en: {
    textResult: "Text result",
    noResult: "No result so far.",
    toolFailed: "Tool error",
    inspect: "Inspect",
    enter: { fullscreen: "Fullscreen", pip: "Picture in picture", dock: "Dock beside the chat" },
    leave: { fullscreen: "Leave fullscreen", pip: "Leave picture in picture", dock: "Undock" },
    elsewhere: {
      pip: (title: string) => `${title} is in picture in picture`,
      dock: (title: string) => `${title} is beside the chat`,
    },
    bringBack: "Bring back",
    closed: "This app is closed.",
    reopen: "Open",
    dismiss: "Dismiss",
    allow: "Allow",
    deny: "Deny",
    access: "What this app may reach",
    reach: {
      connectDomains: "Connects to",
      resourceDomains: "Loads from",
      frameDomains: "Embeds",
      baseUriDomains: "Resolves addresses against",
    },
    permission: { camera: "camera", microphone: "microphone", geolocation: "location" },
    wants: (server: string, names: string[]) =>
      `Let the apps of ${server} use your ${listIn("en", names)}?`,
    mayUse: (name: string) => `May use your ${name}`,
    revoke: (name: string) => `Revoke ${name}`,
    blocked: (address: string) => `A request to ${address} was blocked.`,
    declare: (field: string) => `Its server can allow it in _meta.ui.csp.${field}.`,
    neverAllowed: (directive: string) => `No view may do this (${directive}).`,
    refused: (value: string, reason: string) => `It declares ${value}, which ${reason}.`,
    sharedOrigin:
      "This app runs without an origin of its own, because the sandbox's subdomains are unavailable. That is safe, but some apps will not work.",
  },
  ja: {
    textResult: "テキストの結果",
    noResult: "まだ結果はありません。",
    toolFailed: "ツールのエラー",
    inspect: "インスペクター",
    enter: { fullscreen: "全画面", pip: "ピクチャーインピクチャー", dock: "チャットの横に固定" },
    leave: {
      fullscreen: "全画面を終了",
      pip: "ピクチャーインピクチャーを終了",
      dock: "固定を解除",
    },
    elsewhere: {
      pip: (title) => `${title} をピクチャーインピクチャーで表示中`,
      dock: (title) => `${title} をチャットの横に表示中`,
    },
    bringBack: "元に戻す",
    closed: "このアプリは閉じています。",
    reopen: "開く",
    dismiss: "閉じる",
    allow: "許可",
    deny: "拒否",
    access: "このアプリがアクセスできるもの",
    reach: {
      connectDomains: "接続先",
      resourceDomains: "読み込み元",
      frameDomains: "埋め込み",
      baseUriDomains: "アドレスの基準",
    },
    permission: { camera: "カメラ", microphone: "マイク", geolocation: "位置情報" },
    wants: (server, names) => `${server} のアプリに${listIn("ja", names)}の使用を許可しますか？`,
    mayUse: (name) => `${name}を使用できます`,
    revoke: (name) => `${name}の許可を取り消す`,
    blocked: (address) => `${address} へのリクエストをブロックしました。`,
    declare: (field) => `サーバーの _meta.ui.csp.${field} で許可できます。`,
    neverAllowed: (directive) => `この操作はどのビューにも許可されません（${directive}）。`,
    refused: (value, reason) => `宣言された ${value} は許可されませんでした（${reason}）。`,
    sharedOrigin:
      "サンドボックスのサブドメインを使えないため、このアプリは専用のオリジンなしで動作しています。安全ですが、一部のアプリは動作しません。",
  },
});
