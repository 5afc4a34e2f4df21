import { defineStrings } from "../ui/define-strings.ts";
import { PASSWORD_LENGTH } from "./password-length.ts";

const { min, max } = PASSWORD_LENGTH;

/** Every way in which accounts say no. The server sends the key, and the page picks the language. */
export const problems = defineStrings({
  en: {
    badEmail: "Enter an email address, such as name@example.com.",
    badName: "Enter a name of up to 100 characters.",
    badPassword: `A password has ${min} to ${max} characters.`,
    wrongSignIn: "The email or the password is wrong.",
    wrongPassword: "The current password is wrong.",
    noPassword: "You sign in through your provider, and have no password here.",
    tooManyAttempts: "Too many attempts. Try again in 15 minutes.",
    deadToken: "This token is wrong, used or expired. Casement prints a new one when it starts.",
    deadLink: "This link is incomplete, used or expired. Ask an admin for a new one.",
    notInvited: "Nobody has invited that account. Ask an admin for an invitation.",
    unverifiedEmail: "Your provider has not verified that account's email address.",
    otherIdentity:
      "That email belongs to another account at your provider. Ask an admin to reset it.",
    providerFailed: "Signing in through your provider did not work. Try again.",
    adminsOnly: "Only admins manage people.",
    emailTaken: "Someone with this email is already here.",
    noSuchPerson: "This person is no longer here.",
    notYourself: "Only another admin can do this to your account.",
  },
  ja: {
    badEmail: "name@example.com のようなメールアドレスを入力してください。",
    badName: "名前を 100 文字以内で入力してください。",
    badPassword: `パスワードは ${min}〜${max} 文字にしてください。`,
    wrongSignIn: "メールアドレスまたはパスワードが違います。",
    wrongPassword: "現在のパスワードが違います。",
    noPassword: "プロバイダー経由でサインインしているため、パスワードはありません。",
    tooManyAttempts: "試行回数が多すぎます。15 分後にもう一度お試しください。",
    deadToken:
      "トークンが正しくないか、使用済みまたは期限切れです。Casement を起動し直すと新しいトークンが表示されます。",
    deadLink:
      "リンクが不完全か、使用済みまたは期限切れです。管理者に新しいリンクを依頼してください。",
    notInvited: "このアカウントは招待されていません。管理者に招待を依頼してください。",
    unverifiedEmail: "このアカウントのメールアドレスは、プロバイダーで確認されていません。",
    otherIdentity:
      "このメールアドレスはプロバイダーの別のアカウントに結び付いています。管理者にリセットを依頼してください。",
    providerFailed: "プロバイダー経由のサインインに失敗しました。もう一度お試しください。",
    adminsOnly: "メンバーを管理できるのは管理者だけです。",
    emailTaken: "このメールアドレスのメンバーはすでにいます。",
    noSuchPerson: "このメンバーはすでに削除されています。",
    notYourself: "自分のアカウントへのこの操作は、別の管理者だけが行えます。",
  },
});

export type Problem = keyof typeof problems.en;

export const isProblem = (value: unknown): value is Problem =>
  typeof value === "string" && Object.hasOwn(problems.en, value);
