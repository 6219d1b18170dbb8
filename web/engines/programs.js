// Finds the programs that the check needs, and starts the two that run beside the browsers.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, resolve } from "node:path";
import which from "which";

export const repository = resolve(import.meta.dirname, "../..");
const path = process.env.PATH + delimiter + resolve(repository, ".cache/geckodriver/bin");

export function find(...names) {
  const found = names.map((name) => which.sync(name, { path, nothrow: true })).find(Boolean);
  if (!found) throw new Error(`${names[0]} is not installed. Run web/engines/install.sh.`);
  return found;
}

/** Runs a program until this one ends, and gives the first thing that it prints. */
async function start(program, args) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => child.kill());
  const stopped = once(child, "exit").then(() => Promise.reject(new Error(`${program} stopped as it started.`)));
  const [line] = await Promise.race([once(child.stdout, "data"), stopped]);
  return String(line).trim();
}

/** The project's own server, so that its content security policy is tried too. */
export async function serve(folder) {
  const binary = resolve(repository, ".cache/bin/serve-engines");
  execFileSync(find("go"), ["build", "-o", binary, "."], { cwd: repository, stdio: "inherit" });
  return /http:\S+/.exec(await start(binary, ["-addr", "127.0.0.1:0", "-dir", folder]))[0];
}

/** WebKitGTK has no headless mode. */
export async function virtualDisplay() {
  // It is tall, since each download adds a row to WebKit's window.
  return `:${await start(find("Xvfb"), ["-displayfd", "1", "-screen", "0", "1600x3000x24", "-nolisten", "tcp"])}`;
}
