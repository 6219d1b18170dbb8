// The corpora that the benchmark fits, as lists of word indices.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";

export async function openBundled(page) {
  await page.getByRole("button", { name: "Try the State" }).click();
  await page.getByRole("heading", { name: "was read" }).waitFor();
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return readFileSync(await file.path());
}

/** The bundled speeches, with the lab's default filters. */
const bundled = (site) =>
  site.withTab({ path: "en/lab.html" }, async (page) => {
    await openBundled(page);
    await page.getByRole("button", { name: "Take away" }).click();
    return strFromU8(unzipSync(await download(page, "Corpus (zip)"))["corpus.ldac"]);
  });

const tokensOf = (line) =>
  [...line.matchAll(/(\d+):(\d+)/g)].flatMap(([, word, count]) => Array(Number(count)).fill(Number(word)));

const shapes = {
  "as-is": (docs) => docs,
  tenfold: (docs) => Array(10).fill(docs).flat(),
  // Dealing the tokens out keeps a word's repeats from making up a whole piece.
  short: (docs) =>
    docs.flatMap((doc) => {
      const pieces = Math.ceil(doc.length / 25);
      return Array.from({ length: pieces }, (_, piece) => doc.filter((_, n) => n % pieces === piece));
    }),
};

function ldacLine(doc) {
  const counts = new Map();
  for (const word of doc) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [counts.size, ...[...counts].map((pair) => pair.join(":"))].join(" ");
}

/** Writes one corpus in the forms that the lab and its peers read, with words numbered afresh. */
export async function prepare(site, { corpus, shape }) {
  if (!Object.hasOwn(shapes, shape)) throw new Error(`The shapes are ${Object.keys(shapes).join(", ")}.`);
  const text = corpus ? readFileSync(corpus, "utf8") : await bundled(site);
  const numbers = new Map();
  const renumbered = (word) => numbers.get(word) ?? numbers.set(word, numbers.size).get(word);
  const docs = shapes[shape](
    text
      .split("\n")
      .map((line) => tokensOf(line).map(renumbered))
      .filter((doc) => doc.length),
  );
  const tokens = docs.reduce((sum, doc) => sum + doc.length, 0);
  console.log(`${corpus ?? "The bundled text"}, ${shape}: ${docs.length} documents, ${tokens} tokens, ${numbers.size} words\n`);
  return {
    tokens,
    ldac: site.write("corpus.ldac", docs.map(ldacLine).join("\n")),
    vocab: site.write("vocab.txt", [...numbers.values()].map((word) => `w${word}`).join("\n")),
    lines: site.write("mallet.txt", docs.map((doc, d) => `${d} x w${doc.join(" w")}`).join("\n")),
  };
}

/** Lines of 50 words with Zipf's frequencies, in 100 themes. Every word occurs. */
export function generated(documents, words) {
  let state = 1;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const spelled = Array.from(
    { length: words },
    (_, word) =>
      `q${[...word.toString(19).padStart(4, "0")].map((digit) => "bcdfghjklmnprstvwxz"[Number.parseInt(digit, 19)]).join("")}`,
  );
  const draw = (d) => Math.floor(50 * (1 + words / 50) ** uniform() - 50 + ((d % 100) * words) / 100) % words;
  return Array.from(
    { length: documents },
    (_, d) => `${Array.from({ length: 50 }, (_, n) => spelled[50 * d + n] ?? spelled[draw(d)]).join(" ")}.`,
  ).join("\n");
}
