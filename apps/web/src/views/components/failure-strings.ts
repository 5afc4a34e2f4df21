import { defineStrings } from "../../ui/define-strings.ts";
import type { ViewFailure } from "../view-app.ts";

const MIME_TYPE = "text/html;profile=mcp-app";

type Explanations = Record<ViewFailure["cause"], { cause: string; fix: string }>;

export const failureStrings = defineStrings({
  en: {
    retry: "Retry",
    showAnyway: "Show anyway",
    explain: ({ server, uri }: { server: string; uri: string }): Explanations => ({
      missing: {
        cause: `${server} has no resource ${uri}`,
        fix: "The server must serve a resource at the address in the tool's _meta.ui.resourceUri.",
      },
      "mime-type": {
        cause: `${uri} has the wrong MIME type`,
        fix: `The server must send it as ${MIME_TYPE}.`,
      },
      "too-large": {
        cause: `${uri} is too large`,
        fix: "An app may be 20 MB. Larger assets can be read as resources, or from a declared domain.",
      },
      empty: {
        cause: `${uri} is empty`,
        fix: "The server must send the app's HTML as text or as a base64 blob.",
      },
      server: {
        cause: `The app could not be read from ${server}`,
        fix: "The Servers page shows whether it is connected, and can reconnect it.",
      },
      sandbox: {
        cause: "The sandbox cannot be reached",
        fix: "Check that the sandbox is running, that this browser can open SANDBOX_URL, and that its WEB_URL is this chat's address.",
      },
      script: {
        cause: "The app's script failed as it started",
        fix: "Its author must fix this error. The inspector has the app's console and messages.",
      },
      flood: {
        cause: "The app was stopped for sending too many messages",
        fix: "Its author must keep it under 500 messages a second.",
      },
      chat: {
        cause: "The app could not be loaded",
        fix: "Check the connection to Casement, then retry.",
      },
    }),
  },
  ja: {
    retry: "再試行",
    showAnyway: "このまま表示",
    explain: ({ server, uri }) => ({
      missing: {
        cause: `${server} にリソース ${uri} がありません`,
        fix: "ツールの _meta.ui.resourceUri が指すリソースを、サーバーが提供する必要があります。",
      },
      "mime-type": {
        cause: `${uri} の MIME タイプが正しくありません`,
        fix: `サーバーは ${MIME_TYPE} として送る必要があります。`,
      },
      "too-large": {
        cause: `${uri} が大きすぎます`,
        fix: "アプリの上限は 20 MB です。大きな素材は、リソースまたは宣言したドメインから読み込んでください。",
      },
      empty: {
        cause: `${uri} が空です`,
        fix: "サーバーはアプリの HTML を text または base64 の blob で送る必要があります。",
      },
      server: {
        cause: `${server} からアプリを読み込めませんでした`,
        fix: "サーバーのページで接続状態を確認し、再接続できます。",
      },
      sandbox: {
        cause: "サンドボックスに接続できません",
        fix: "サンドボックスが起動していること、このブラウザーから SANDBOX_URL を開けること、その WEB_URL がこのチャットのアドレスであることを確認してください。",
      },
      script: {
        cause: "起動時にアプリのスクリプトでエラーが発生しました",
        fix: "アプリの作者による修正が必要です。コンソールとメッセージはインスペクターで確認できます。",
      },
      flood: {
        cause: "メッセージが多すぎるため、アプリを停止しました",
        fix: "アプリの作者は、メッセージを毎秒 500 件未満に抑える必要があります。",
      },
      chat: {
        cause: "アプリを読み込めませんでした",
        fix: "Casement への接続を確認してから、再試行してください。",
      },
    }),
  },
});
