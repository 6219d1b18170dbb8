// The native tools, each on one core. One that is not installed gives undefined.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
const notInstalled = 3; // as in peers.py

function run(program, ...args) {
  const began = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, args.map(String), { env, encoding: "utf8" });
  if (error?.code === "ENOENT" || status === notInstalled) return undefined;
  if (error || status) throw new Error(`${program}: ${error ?? stderr}`);
  return { seconds: (performance.now() - began) / 1000, stdout, stderr };
}

export function mallet(corpus, { topics, alpha, eta, iterations, seed }) {
  const input = `${corpus.lines}.mallet`;
  corpus.imported ??= run(
    "mallet",
    "import-file",
    "--input",
    corpus.lines,
    "--output",
    input,
    "--keep-sequence",
    "--token-regex",
    "\\S+",
  );
  if (!corpus.imported) return undefined;
  const settings = {
    input,
    "num-topics": topics,
    alpha: alpha * topics,
    beta: eta,
    "num-iterations": iterations,
    "random-seed": seed,
    "show-topics-interval": 0,
  };
  const { seconds, stderr } = run(
    "mallet",
    "train-topics",
    ...Object.entries(settings).flatMap(([key, value]) => [`--${key}`, value]),
  );
  return { seconds, objective: Number([...stderr.matchAll(/LL\/token: (\S+)/g)].at(-1)?.[1]) };
}

/** @param library "scikit-learn" or "gensim" */
export function python(library, corpus, settings) {
  const result = run("python3", join(import.meta.dirname, "peers.py"), library, corpus.ldac, JSON.stringify(settings));
  return result && JSON.parse(result.stdout);
}
