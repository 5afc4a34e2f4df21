import { defineStrings } from "../../../ui/define-strings.ts";

export const strings = defineStrings({
  en: {
    skip: "Skip to the content",
    newChat: "New chat",
    showSidebar: "Show sidebar",
    hideSidebar: "Hide sidebar",
    sidebar: "Sidebar",
    servers: "Servers",
    preferences: "Preferences",
    theme: "Theme",
    language: "Language",
    system: "Same as the browser",
    light: "Light",
    dark: "Dark",
  },
  ja: {
    skip: "本文へ移動",
    newChat: "新しいチャット",
    showSidebar: "サイドバーを表示",
    hideSidebar: "サイドバーを隠す",
    sidebar: "サイドバー",
    servers: "サーバー",
    preferences: "表示設定",
    theme: "テーマ",
    language: "言語",
    system: "ブラウザーに合わせる",
    light: "ライト",
    dark: "ダーク",
  },
});
