import { StartError } from "@casement/service";
import { emailField } from "./fields.ts";
import { issueLink, linkUrl } from "./links.ts";
import type { AccountsOptions } from "./open-accounts.ts";
import { hasPeople } from "./person-rows.ts";

/** The ways in that only the operator has. They are printed, so that no LOG_LEVEL hides them. */
export async function printLinks({ db, settings, webUrl }: AccountsOptions): Promise<void> {
  if (!(await hasPeople(db))) {
    console.log(`Create the first admin at ${linkUrl(webUrl, "setup", await issueLink(db))}`);
  } else if (settings.RECOVER_ACCOUNT) {
    const person = await db
      .selectFrom("auth_users")
      .select("id")
      .where("email", "=", emailField.safeParse(settings.RECOVER_ACCOUNT).data ?? "")
      .executeTakeFirst();
    if (!person) throw new StartError("RECOVER_ACCOUNT is not the email of anyone here.");
    const link = linkUrl(webUrl, "reset", await issueLink(db, { userId: person.id }));
    console.log(`Set a new password at ${link} and then unset RECOVER_ACCOUNT.`);
  }
}
