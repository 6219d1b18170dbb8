import "wasm_exec";

/** Starts the binary. The promise settles only if the program stops. */
export async function runGo(module: WebAssembly.Module, env: Go["env"] = {}): Promise<void> {
  const go = Object.assign(new Go(), { env });
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}
