// What the share dialog saves: one-file pages, pictures and numbers.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { reach, shown } from "../stage.js";

async function share(tab, page, figure) {
  await tab.open(`${page}#figure=${figure}&seed=5&step=3`);
  await reach(tab, 3);
  const before = await shown(tab);
  await tab.click("#stage [data-share]");
  return before;
}

async function stepOn(tab, before) {
  await reach(tab, 3);
  assert.deepEqual(await shown(tab), before);
  await tab.click('#stage [data-action="step"]');
  await reach(tab, 4);
  return shown(tab);
}

/** Saves a figure or its whole lesson, then opens the file by itself and in a sandboxed frame. */
export async function savedFile(tab, page, kind) {
  const before = await share(tab, page, "lda-gibbs");
  const path = await tab.download(`[data-save="${kind}"]`);
  await tab.open(pathToFileURL(path).href);
  const after = await stepOn(tab, before);
  await tab.photograph(`saved ${kind}`);

  const slide = resolve(tab.output, "slide.html");
  writeFileSync(
    slide,
    `<!doctype html><iframe sandbox="allow-scripts" src="${basename(path)}" style="width: 95vw; height: 95vh"></iframe>`,
  );
  await tab.visit(pathToFileURL(slide).href);
  await tab.driver.switchTo().frame(0);
  try {
    assert.deepEqual(await stepOn(tab, before), after);
  } finally {
    await tab.driver.switchTo().defaultContent();
  }
  return after;
}

/** The share of a picture's pixels that have a strong colour, which text and axes do not. */
async function colouredShare(source) {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  let coloured = 0;
  for (let i = 0; i < data.length; i += 4) if (Math.abs(data[i] - data[i + 2]) > 80) coloured++;
  return coloured / (data.length / 4);
}

export async function pictures(tab, page) {
  await share(tab, page, "normal-gamma");
  const [svg, png, csv] = [
    readFileSync(await tab.download('[data-save="svg"]')),
    readFileSync(await tab.download('[data-save="png"]')),
    readFileSync(await tab.download('[data-save="csv"]'), "utf8"),
  ];
  assert.doesNotMatch(String(svg).replace(/<style>.*<\/style>/s, ""), /var\(--|foreignObject|NaN/);
  assert.equal(png.readUInt32BE(16), 2400);
  for (const [type, bytes] of Object.entries({ "svg+xml": svg, png })) {
    const coloured = await tab.run(colouredShare, `data:image/${type};base64,${bytes.toString("base64")}`);
    assert.ok(coloured > 0.003 && coloured < 0.2, `The ${type} picture is ${100 * coloured}% coloured.`);
  }
  assert.match(csv, /^value,elbo,,-?\d/m);
  return csv;
}
