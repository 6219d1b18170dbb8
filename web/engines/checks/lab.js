// The lab: reading text, fitting, keeping and exporting. Buttons are found by key, so any language will do.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { drawnCharts } from "../charts.js";
import { repository } from "../programs.js";

const inputs = resolve(repository, "wasm/lab/testdata/inputs");
const tabs = ["text", "words", "fit", "topics", "lookup", "patterns", "export"];
const exportButton = '[data-key="host.export"] button';

async function turnTo(tab, name) {
  const index = tabs.indexOf(name);
  await tab.click(".tabs button", index);
  await tab.until(`the ${name} tab`, (i) => document.querySelectorAll(".tabs button")[i].ariaCurrent === "true", index);
}

function openBytes(tab, name, bytes) {
  const open = (n, b) => marginalia.lab.open([new File([new Uint8Array(b)], n)], { minCount: 1 });
  return tab.run(open, name, [...bytes]);
}

async function fit(tab, settings) {
  const { seconds, ...result } = await tab.run((given) => marginalia.lab.fit(given), settings);
  assert.ok(seconds >= 0 && result.objective < 0, `${settings.model} gave no objective.`);
  return result;
}

async function topicsShown(tab) {
  await turnTo(tab, "topics");
  return [await tab.text(".status"), await tab.text('[data-block="topics"]'), await tab.text('[data-block="bars"]')];
}

export async function reading(tab, page) {
  await tab.open(page);
  const seen = {};
  for (const name of ["korean.txt", "korean-cp949.txt", "korean-nfd.txt", "notes-utf16.txt", "awkward.txt"])
    seen[name] = await openBytes(tab, name, readFileSync(resolve(inputs, name)));
  assert.ok(seen["korean-cp949.txt"].vocabulary.includes("경제"));

  // Each engine has its own dictionary for these, so only words that all should know are compared.
  const { vocabulary } = await openBytes(
    tab,
    "cjk.txt",
    Buffer.from("经济很困难，银行提高利率。\n経済が難しく、銀行は金利を上げた。"),
  );
  for (const word of ["经济", "银行", "経済", "金利"]) assert.ok(vocabulary.includes(word), `${word} is not in ${vocabulary}`);
  return seen;
}

export async function models(tab, page) {
  await tab.open(page);
  await turnTo(tab, "text");
  await tab.click('[data-key="host.bundled"] button');
  await tab.until("the speeches", () => /3\D?965/.test(document.querySelector(".status").textContent));
  await turnTo(tab, "fit");
  const names = await tab.run(() => [...document.querySelectorAll('[data-key="fit.model"] option')].map(({ value }) => value));
  assert.ok(names.includes("lda-gibbs"));
  const seen = {};
  for (const model of names) seen[model] = await fit(tab, { model, topics: 4, iterations: 2, seed: 3 });
  for (const name of tabs) {
    await turnTo(tab, name);
    seen[`charts of ${name}`] = await drawnCharts(tab);
    await tab.photograph(`lab ${name}`);
  }
  return seen;
}

export async function keeping(tab, page) {
  await tab.open(page);
  await tab.type("#files", resolve(inputs, "korean.txt"));
  await tab.until("the chosen file", () => document.querySelector(".blocks").textContent.includes("korean.txt"));
  await turnTo(tab, "fit");
  const result = await fit(tab, { model: "lda-gibbs", topics: 2, iterations: 30, seed: 3 });
  await turnTo(tab, "topics");
  await tab.type('[data-key^="name."] input', "Mine", Key.ENTER);
  await tab.until("the topic's name", () => document.querySelector('[data-block="topics"]').textContent.includes("Mine"));
  const before = await topicsShown(tab);
  assert.match(before.join(), /경제/);

  await turnTo(tab, "export");
  const files = [];
  for (let i = 0; i < (await tab.driver.findElements({ css: exportButton })).length; i++)
    files.push(await tab.download(exportButton, i));
  const file = (ending) => files.find((path) => path.endsWith(ending));
  const exported = ["topics.csv", "documents.csv", "pyldavis.json", "corpus.zip"].map((name) =>
    readFileSync(file(name), "latin1"),
  );

  assert.equal(await tab.text('#lab [role="alert"]'), "");
  await tab.reload();
  assert.deepEqual(await topicsShown(tab), before, "A reload lost the work.");

  await openBytes(tab, "other.txt", Buffer.from("river boat fish\nloan cash bank"));
  await fit(tab, { model: "lda-gibbs", topics: 2, iterations: 5 });
  await tab.type("#files", file(".marginalia"));
  await tab.until("the project", () => document.querySelector('[data-block="topics"]')?.textContent.includes("Mine"));
  assert.deepEqual(await topicsShown(tab), before, "The project file differs.");

  await tab.open(pathToFileURL(file(".html")).href);
  assert.deepEqual(await topicsShown(tab), before, "The saved page differs.");
  assert.deepEqual(await fit(tab, { model: "lda-gibbs", topics: 2, iterations: 30, seed: 3 }), result);
  return { result, before, exported };
}
