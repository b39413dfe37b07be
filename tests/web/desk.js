// What the tests of the desk share.

import { control, KEY, press, visit } from "./harness.js";

export async function unlock(t, { url }, options) {
  const page = await visit(t, `${url}/#/desk`, options);
  await page.getByLabel("Desk key").fill(KEY);
  await press(page, "Unlock");
  await control(page, "Lock").waitFor();
  return page;
}
