import { expect, expectAt, open, test } from "./site.js";

const lesson = "en/inverse-transform.html";
const cardOf = (page, id) => page.locator(`[data-exercise="inverse-transform/${id}"][data-seed]`);

// The test works the answer out from the numbers in the question.
async function solveExponential(page) {
  const card = cardOf(page, "exponential");
  const question = await card.locator("> p").nth(1).innerText();
  const [rate, u] = ["r", "u"].map((name) => Number(new RegExp(`${name}\\s*=\\s*(\\d+(\\.\\d+)?)`).exec(question)[1]));
  await card.getByRole("textbox").fill("77");
  await card.getByRole("textbox").press("Enter");
  await expect(card.getByRole("status")).toContainText("Not yet");
  await card.getByRole("textbox").fill((-Math.log(1 - u) / rate).toFixed(4).replace(".", ","));
  await card.getByRole("button", { name: "Check" }).click();
  await expect(card.getByRole("status")).toHaveText("Right.");
  return card;
}

test("a calculation is marked, and progress outlasts a reload", async ({ page }) => {
  await open(page, lesson);
  const card = await solveExponential(page);
  await page.reload();
  await expect(card.getByText("Solved")).toBeVisible();
  await open(page, "index.html");
  await expect(page.locator('[data-progress="inverse-transform"]')).toContainText("1 solved");
});

test("exercises work when storage is blocked", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open(page, lesson);
  await expect((await solveExponential(page)).getByText("Solved")).toBeVisible();
});

test("a set number gives other numbers, which carry over to the next visit", async ({ page }) => {
  await open(page, lesson);
  const card = cardOf(page, "pick");
  const first = await card.textContent();
  await open(page, `${lesson}?set=4217`);
  await expect(card).toHaveAttribute("data-seed", "4217");
  expect(await card.textContent()).not.toBe(first);
  await solveExponential(page);
  await open(page, lesson);
  await expect(card).toHaveAttribute("data-seed", "4217");
  await card.getByRole("button", { name: "Other numbers" }).click();
  await expect(card).toHaveAttribute("data-seed", "4218");
});

test("a prediction reveals its answer, and the figure shows it", async ({ page }) => {
  const stage = await open(page, lesson);
  const card = cardOf(page, "scale");
  await card.getByRole("button", { name: "It rises" }).click();
  await expect(card.getByRole("status")).toHaveText(/^(Right\.|Not this time\. The answer is: It (falls|stays about the same))$/);
  await card.getByRole("link", { name: "See it in the figure" }).click();
  await expectAt(stage, 10_000);
});

test("a goal is reached in the figure, and not by being shown", async ({ page }) => {
  const stage = await open(page, "en/normal-gamma.html");
  const card = page.locator('[data-exercise="normal-gamma/close"][data-seed]');
  await card.getByRole("button", { name: "Set up the figure" }).click();
  await card.getByText("Worked solution").click();
  await card.getByRole("link", { name: "See it in the figure" }).click();
  await expectAt(stage, 40);
  await expect(card.getByText("Solved")).toBeHidden();

  await card.getByRole("button", { name: "Set up the figure" }).click();
  await expect(card.getByRole("status")).toContainText("Not there yet");
  await stage.locator("#control-data").fill("1 2 3 ".repeat(10));
  await stage.locator("#control-data").press("Enter");
  await expect(card.getByRole("status")).toHaveText("Goal reached.");
});

test("a goal that is begun before its question has arrived still starts", async ({ page }) => {
  await page.goto("en/compare.html");
  await page.evaluate(() => marginalia.ready.then(() => document.querySelector('[data-do="begin"]').click()));
  await expect(page.locator('[data-verdict="trying"]')).toHaveCount(1);
});
