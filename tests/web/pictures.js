// Makes the manual's pictures of the page. help/pictures/make.sh runs it.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { launch, lookUp, phoneAt, post, Table, tablet, tap, top } from "./support.js";

const pictures = join(top, "help/pictures");
const browser = await launch();
const endings = [() => browser.close()];

async function picture(page, name) {
  await page.waitForTimeout(700);
  await page.screenshot({ path: join(pictures, `${name}.png`) });
}

try {
  const scene = readFileSync(join(pictures, "scene.txt"), "utf8");
  const { links } = await Table.serving(
    { after: (end) => endings.push(end) },
    "orbat/normandy-1944.xml",
    scene,
  );
  const link = links.players["Left brigade"];
  await picture(await phoneAt(browser, link), "phone-forces");

  const phone = await phoneAt(browser, link, { colorScheme: "dark" });
  await lookUp(phone, "L2.FO");
  await picture(phone, "phone-unit");
  await tap(phone, "Call fire");
  await phone.getByRole("group", { name: "Guns" }).getByRole("button").nth(1).tap();
  await phone.getByRole("textbox", { name: "Target" }).fill("the church");
  await picture(phone, "phone-call");
  await tap(phone, "Ask the umpire");

  await post(link, "order L2.A cautious-advance");
  await picture(await phoneAt(browser, links.umpire, tablet), "tablet");
} finally {
  for (const end of endings) await end();
}
