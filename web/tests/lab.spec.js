import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, fromFile, open, scratch, test } from "./site.js";

const inputs = resolve(import.meta.dirname, "../../wasm/lab/testdata/inputs");
const press = (page, name) => page.getByRole("button", { name }).first().click();
const fit = (page, settings) => page.evaluate((given) => marginalia.lab.fit(given), settings);

function openFile(page, name, bytes = readFileSync(resolve(inputs, name)), options = { minCount: 1 }) {
  return page.evaluate(([n, b, o]) => marginalia.lab.open([new File([new Uint8Array(b)], n)], o), [name, [...bytes], options]);
}

async function save(page, button) {
  await press(page, "Take away");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = resolve(scratch(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("the files that break other tools are read rightly", async ({ page }) => {
  await open(page, "en/lab.html");
  const korean = await openFile(page, "korean.txt");
  expect(korean.documents).toBe(5);
  expect(korean.vocabulary).toEqual(expect.arrayContaining(["경제", "금리", "돈", "물가"]));
  expect(korean.vocabulary.filter((word) => word.startsWith("경제"))).toEqual(["경제"]);
  for (const name of ["korean-cp949.txt", "korean-nfd.txt"])
    expect((await openFile(page, name)).vocabulary, name).toEqual(korean.vocabulary);
  const names = ["korean-cp949.txt", "korean-nfd.txt", "korean.txt"];
  const together = await page.evaluate(
    (files) =>
      marginalia.lab.open(
        files.map(([name, bytes]) => new File([new Uint8Array(bytes)], name)),
        { minCount: 1 },
      ),
    [["empty.txt", []], ...names.map((name) => [name, [...readFileSync(resolve(inputs, name))]])],
  );
  expect(together).toMatchObject({ tokens: 3 * korean.tokens, vocabulary: korean.vocabulary });

  const notes = await openFile(page, "notes.csv");
  expect(notes.vocabulary).toContain("café");
  expect(notes.vocabulary.filter((word) => /^(id|text|r\d)$/.test(word))).toEqual([]);
  for (const name of ["notes.csv", "notes-semicolon.csv", "notes-utf16.txt", "notes-no-header.tsv"]) {
    expect(await openFile(page, name), name).toMatchObject({ documents: 3, tokens: notes.tokens, vocabulary: notes.vocabulary });
  }

  const late = await openFile(page, "late.txt", Buffer.from(`${"river boats sail.\n".repeat(13_000)}café`));
  expect(late.vocabulary).toContain("café");
  const thai = "ธนาคารขึ้นดอกเบี้ย และราคาข้าวสูงขึ้น\nชาวนาย้ายวัวออกจากหุบเขา เพราะน้ำท่วม…\n";
  const toWindows874 = (c) => (c === "…" ? 0x85 : c < "ก" ? c.charCodeAt(0) : c.charCodeAt(0) - 0xd60);
  const { vocabulary } = await openFile(page, "thai.txt", Buffer.from(thai));
  expect((await openFile(page, "thai.txt", [...thai].map(toWindows874))).vocabulary).toEqual(vocabulary);
  const unspaced = await openFile(page, "cjk.txt", Buffer.from("经济很困难，银行提高利率。\n経済が難しく、銀行は金利を上げた。"));
  expect(unspaced.vocabulary).toEqual(expect.arrayContaining(["经济", "银行", "経済", "金利"]));

  await fit(page, { topics: 2, iterations: 5 });
  await expect(openFile(page, "empty.txt")).rejects.toThrow("empty.txt is empty.");
  await expect(page.locator("#lab").getByRole("alert")).toHaveText("empty.txt is empty.");
  await press(page, "4 Topics");
  await expect(page.locator('[data-block="bars"]')).toContainText("经济");
});

test("markup stays text on the page and in a saved page, which reopens with the network off", async ({ page, context }) => {
  await open(page, `${fromFile}en/lab.html`);
  const { vocabulary } = await openFile(page, "awkward.txt");
  expect(vocabulary).toEqual(expect.arrayContaining(["apple", "banana", "constructor", "돈", "банк"]));
  await expect(page.locator("#lab")).toContainText("<b>bold</b> &amp; </script> <img src=x onerror=alert(1)>");
  await fit(page, { topics: 2, iterations: 20 });
  await press(page, "4 Topics");
  await page.getByLabel("Your name for it").fill("</script><img src=x>");
  await page.getByLabel("Your name for it").press("Enter");
  await expect(page.locator('[data-block="topics"]')).toContainText("</script><img src=x>");
  const shown = await page.locator(".blocks").textContent();
  expect(readFileSync(await save(page, "Documents (CSV)"), "utf8")).toContain(",'=SUM(A1:A2) apple,");

  const path = await save(page, "Save as one HTML page");
  await context.setOffline(true);
  await open(page, pathToFileURL(path).href);
  await expect(page.locator(".blocks")).toHaveText(shown);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a student pastes, drops a word, fits and names, and neither a reload nor a dead worker loses it", async ({
  page,
  faults,
}) => {
  await open(page, "en/lab.html");
  await page.locator("textarea").fill("river boat fish\nloan cash bank\nriver fish bank");
  await press(page, "Use this text");
  await expect(page.locator(".status")).toContainText("Documents: 3 · Tokens: 9");
  await press(page, "2 Words");
  await page.getByRole("button", { name: "bank", exact: true }).click();
  await expect(page.locator(".status")).toContainText("Tokens: 7");
  await press(page, "3 Fit");
  await page.getByRole("button", { name: "Fit", exact: true }).click();
  await press(page, "Next: read the topics");
  await page.getByLabel("Your name for it").fill("Mine");
  await page.getByLabel("Your name for it").press("Enter");
  await expect(page.locator('[data-block="topics"]')).toContainText("Mine");
  const shown = await page.locator(".blocks").textContent();
  const project = await save(page, "Save the project");

  await open(page, "en/lab.html");
  await expect(page.locator(".blocks")).toHaveText(shown);
  await page
    .workers()
    .at(-1)
    .evaluate(() => reportError(new Error("out of memory")));
  await expect(page.locator("#lab").getByRole("alert")).toContainText("was started again");
  await expect(page.locator(".blocks")).toHaveText(shown);
  faults.length = 0;

  await openFile(page, "notes.csv");
  await fit(page, {});
  await page.locator("#files").setInputFiles(project);
  await expect(page.locator(".blocks")).toHaveText(shown);
});

test("an ambiguous file is named, and settled on the page", async ({ page }) => {
  await open(page, "en/lab.html");
  const table = Buffer.from("id,q1,q2\n1,rivers flood green valleys in spring,banks raise rates on loans again\n");
  await expect(openFile(page, "survey.csv", table)).rejects.toThrow("the column “q1” or the column “q2”");
  await page.getByLabel("Text column").selectOption("q2");
  await expect(page.locator('[data-block="reading"]')).toContainText("banks raise rates");
  expect((await openFile(page, "survey.csv", table, { textColumn: "q1", stopwords: ["spring"] })).vocabulary).toEqual([
    "flood",
    "green",
    "in",
    "rivers",
    "valleys",
  ]);
  await expect(fit(page, { topics: 201 })).rejects.toThrow("topics must be between 1 and 200");
  await expect(fit(page, { alpha: Number.NaN })).rejects.toThrow("alpha must be a number");
  const huge = () => marginalia.lab.open([new File(Array(151).fill(new Blob([new Uint8Array(2 ** 20)])), "big.txt")]);
  await expect(page.evaluate(huge)).rejects.toThrow("more than 150 MB");
});

test("each model fits the bundled text, and a fit pauses and continues", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "en/lab.html");
  await press(page, "Try the State of the Union");
  await expect(page.locator(".status")).toContainText("Documents: 3,965");
  for (const model of ["lda-gibbs", "lda-vem", "hdp", "gaussian-lda", "ctm-gibbs", "ctm-vem"]) {
    const { objective, topWords, docTopics } = await fit(page, { model, topics: 4, iterations: 2 });
    expect([objective < 0, topWords[0].length, docTopics.length, docTopics[9].length], model).toEqual([
      true,
      10,
      3965,
      topWords.length,
    ]);
    expect(docTopics[9].reduce((a, b) => a + b)).toBeCloseTo(1, 12);
  }
  const endless = expect(fit(page, { iterations: 100_000 })).rejects.toThrow("stopped before it finished");
  await expect(page.locator("#lab progress")).toBeVisible();
  await press(page, "Pause");
  await endless;
  await expect(page.locator('[data-block="scores"]')).toContainText("on 198 documents");
  for (const tab of await page.locator(".tabs button").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "true");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await press(page, "3 Fit");
  await press(page, "Continue this fit");
  await expect(page.locator("#lab")).toHaveAttribute("data-running", "true");
});

test("pasted text is still there after a visit to another tab", async ({ page }) => {
  await open(page, "en/lab.html");
  const text = "river boat fish\nloan cash bank";
  await page.locator("textarea").fill(text);
  await page.getByRole("button", { name: "2 Words" }).click();
  await expect(page.locator("textarea")).toHaveCount(0);
  await page.locator(".tabs").getByRole("button", { name: "1 Text" }).click();
  await expect(page.locator("textarea")).toHaveValue(text);
  await page.locator('[data-key="paste.open"] button').click();
  await expect(page.locator(".status")).toContainText("Tokens: 6");
});
