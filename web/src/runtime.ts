import "wasm_exec";

/** Starts the binary. The promise settles only if the program stops. */
export async function runGo(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}
