// Shoots every figure mid-run and lays the pictures side by side, to judge the set as a whole:
//   node web/contact-sheet.js OUT-FOLDER [--lang=ko] [--views=wide-light,narrow-dark] [--per-sheet=6] [FIGURE[@STEP]]...
// Each view gets a folder of full-size pictures and numbered sheets. DIST names another build.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { launch } from "./launch.js";

const text = (fallback) => ({ type: "string", default: fallback });
const options = { lang: text("en"), views: text("wide-light,wide-dark,narrow-light,narrow-dark"), "per-sheet": text("6") };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder, ...chosen] = positionals;
const site = pathToFileURL(process.env.DIST ?? resolve(import.meta.dirname, "../dist"));

// A phone is tall here so that the sticky play bar covers nothing.
const screens = {
  wide: { viewport: { width: 1366, height: 768 }, columns: 3 },
  narrow: { viewport: { width: 375, height: 1800 }, columns: 6 },
};

/** Far enough in to show a history, and early enough that the run is still moving. */
const midRun = (steps) => Math.min(Math.ceil(steps / 4), steps > 2000 ? 301 : 61);

/** Saves a picture of each figure, and gives their names. Any lesson's stage can show every figure. */
async function shoot(page, into) {
  await page.goto(`${site}/${values.lang}/inverse-transform.html`);
  await page.evaluate(() => marginalia.ready);
  const steps = Object.fromEntries((await page.evaluate(() => marginalia.figures())).map((f) => [f.id, f.steps]));
  const names = chosen.length ? chosen : Object.keys(steps);
  for (const name of names) {
    const [id, step = midRun(steps[id])] = name.split("@");
    await page.evaluate((given) => marginalia.run(...given), [id, {}, Number(step)]);
    await page.evaluate(() => document.fonts.ready);
    await page.locator("#stage").screenshot({ path: resolve(into, `${name}.png`) });
  }
  return names;
}

async function layOut(page, from, names, columns) {
  const perSheet = Number(values["per-sheet"]);
  const index = resolve(from, "index.html");
  const write = (some) =>
    writeFileSync(
      index,
      `<!doctype html><meta name="color-scheme" content="light dark">
      <body style="display: grid; grid-template-columns: repeat(${columns}, auto); gap: 8px; width: max-content; font: 16px sans-serif">
      ${some.map((name) => `<div>${name}<br><img src="${name}.png"></div>`).join("")}`,
    );
  for (let first = 0; first < names.length; first += perSheet) {
    write(names.slice(first, first + perSheet));
    await page.goto(pathToFileURL(index).href);
    const path = `${from}-${first / perSheet + 1}.png`;
    await page.locator("body").screenshot({ path });
    console.log(path);
  }
  write(names);
}

const browser = await launch();
for (const view of values.views.split(",")) {
  const [screen, colorScheme] = view.split("-");
  const { viewport, columns } = screens[screen];
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
  page.on("pageerror", (error) => console.error(view, error));
  const pictures = resolve(folder, `${values.lang}-${view}`);
  await layOut(page, pictures, await shoot(page, pictures), columns);
  await page.close();
}
await browser.close();
