// Takes screenshots of the built site, for looking at figures while working on them:
//   node web/shoot.js OUT-FOLDER [--narrow] [--dark] [--size=1280x720] [--down=PIXELS] PAGE[#LINK]...
// --narrow shows a phone, and crops to the live figure if the address names one. DIST names another build.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { launch } from "./launch.js";

const flag = { type: "boolean" };
const options = { narrow: flag, dark: flag, size: { type: "string" }, down: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder, ...addresses] = positionals;
const [width, height] = (values.size ?? (values.narrow ? "375x812" : "1366x768")).split("x").map(Number);
const site = pathToFileURL(process.env.DIST ?? resolve(import.meta.dirname, "../dist"));

const browser = await launch();
for (const [i, address] of addresses.entries()) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: values.dark ? "dark" : "light" });
  page.on("pageerror", (error) => console.error(address, error));
  page.on("console", (message) => console.error(address, message.text()));
  await page.goto(`${site}/${address}`);
  await page.evaluate(() => globalThis.marginalia?.ready);
  await page.evaluate((down) => scrollBy(0, down), Number(values.down ?? 0));
  await page.waitForTimeout(300);
  await page.locator('#stage[data-state="loading"]').waitFor({ state: "detached" });
  const path = resolve(folder, `${i + 1}.png`);
  await (values.narrow && address.includes("#figure") ? page.locator("#stage") : page).screenshot({ path });
  console.log(path);
  await page.close();
}
await browser.close();
