// The lab's models against the native tools, against each other, and on more cores.
import { availableParallelism } from "node:os";
import { fit, openFiles, seconds } from "./browser.js";
import { prepare } from "./corpus.js";
import { mallet, python } from "./peers.js";
import { median, table } from "./report.js";

const priors = { alpha: 0.1, eta: 0.01 };
const [sweeps, passes] = [200, 30];

/** Times a fit, less its start and finish: those are the time of a one-step fit. */
async function timed(run, settings) {
  const short = await run({ ...settings, iterations: 1 });
  const long = await run(settings);
  return long && { ...long, seconds: ((long.seconds - short.seconds) * settings.iterations) / (settings.iterations - 1) };
}

/** Runs the contestants in turn, once for each seed, and gives the medians of each. */
async function inTurns(runs, contestants) {
  const results = contestants.map(() => []);
  for (let seed = 1; seed <= runs; seed++) for (const [i, run] of contestants.entries()) results[i].push(await run(seed));
  const keys = ["seconds", "objective", "perplexity", "topics"];
  return results.map((all) =>
    Object.fromEntries(keys.map((key) => [key, median(all.map((result) => result?.[key] ?? Number.NaN))])),
  );
}

const withCorpus = (site, corpus, cores, use) =>
  site.withTab({ path: "en/lab.html", cores }, async (page) => {
    await openFiles(page, [corpus.ldac, corpus.vocab]);
    return use(page);
  });

export async function peers(site, options) {
  const corpus = await prepare(site, options);
  const wanted = (name) => name.includes(options.only);
  await withCorpus(site, corpus, 1, async (page) => {
    const ours = (settings) => (seed) => timed((given) => fit(page, given), { ...priors, ...settings, seed });
    const sampled = (model, topics) => ours({ model, topics, iterations: sweeps, useAll: true });
    const rate = ({ seconds }) => (corpus.tokens * sweeps) / seconds / 1e6;

    let rows = [];
    for (const topics of wanted("gibbs") ? options.topics : []) {
      const native = (seed) => timed((given) => mallet(corpus, given), { ...priors, topics, iterations: sweeps, seed });
      const [a, b] = await inTurns(options.runs, [sampled("lda-gibbs", topics), native]);
      rows.push([String(topics), rate(a), rate(b), b.seconds / a.seconds, a.objective.toFixed(3), b.objective.toFixed(3)]);
    }
    table(["Gibbs, K", "million tokens/s", "MALLET’s", "ratio", "log joint per token", "MALLET’s"], rows);

    rows = [];
    for (const topics of wanted("em") ? options.topics : []) {
      const settings = { ...priors, topics, iterations: passes };
      const natives = ["scikit-learn", "gensim"].map((library) => (seed) => python(library, corpus, { ...settings, seed }));
      const all = await inTurns(options.runs, [ours({ model: "lda-vem", ...settings }), ...natives]);
      const [a, ...others] = all.map(({ seconds }) => (1000 * seconds) / passes);
      const fastest = others.filter(Number.isFinite).sort((x, y) => x - y)[0];
      rows.push([String(topics), a, ...others, fastest / a, ...all.map(({ perplexity }) => perplexity)]);
    }
    table(
      ["Variational EM, K", "ms a pass", "scikit-learn’s", "gensim’s", "ratio", "perplexity", "scikit-learn’s", "gensim’s"],
      rows,
    );

    if (!wanted("relatives")) return;
    const [lda, ctm, hdp] = await inTurns(
      options.runs,
      ["lda-gibbs", "ctm-gibbs", "hdp"].map((model) => sampled(model, 20)),
    );
    const [same] = await inTurns(options.runs, [sampled("lda-gibbs", hdp.topics)]);
    const row = (name, a, b) => [
      name,
      String(a.topics),
      (1000 * a.seconds) / sweeps,
      (1000 * b.seconds) / sweeps,
      a.seconds / b.seconds,
    ];
    table(
      ["Model", "K at the end", "ms a sweep", "LDA’s at that K", "ratio"],
      [row("CTM Gibbs", ctm, lda), row("HDP", hdp, same)],
    );
  });
}

export async function cores(site, options) {
  const corpus = await prepare(site, options);
  const rows = [];
  for (const count of new Set([1, Math.min(availableParallelism(), 4)]))
    await withCorpus(site, corpus, count, async (page) => {
      const compare = async () => {
        await page.getByRole("button", { name: "Compare", exact: true }).click();
        await page.getByRole("button", { name: "Pause" }).waitFor();
        await page.getByRole("button", { name: "Pause" }).waitFor({ state: "hidden" });
      };
      const [em] = await inTurns(options.runs, [
        (seed) => fit(page, { model: "lda-vem", topics: 100, iterations: passes, seed }),
      ]);
      await fit(page, {}); // This leaves the default settings for the comparison.
      const [trials] = await inTurns(options.runs, [async () => ({ seconds: await seconds(compare) })]);
      for (const [label, text] of [
        ["Numbers of topics", "20"],
        ["Chains for each", "4"],
      ]) {
        await page.getByLabel(label).fill(text);
        await page.getByLabel(label).press("Enter");
      }
      const [chains] = await inTurns(options.runs, [async () => ({ seconds: await seconds(compare) })]);
      rows.push([String(count), em.seconds, String(em.objective), trials.seconds, chains.seconds]);
    });
  table(
    [
      "Cores",
      `${passes} EM passes at K = 100, s`,
      "ELBO per token",
      "Gibbs at K = 5, 10, 20 and 40, s",
      "four chains at K = 20, s",
    ],
    rows,
  );
}
