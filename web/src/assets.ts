// Loads the site's other files, from a server or from file://.

const folder = new URL(".", (document.currentScript as HTMLScriptElement).src);

export function loadScript(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(name, folder).href;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(name));
    document.head.append(script);
  });
}

/** A gzip file, unpacked here so that the host's compression settings do not matter. */
export async function loadPacked(name: string): Promise<ReadableStream<Uint8Array>> {
  const response = folder.protocol === "file:" ? await fromScript(name) : await fetch(new URL(`${name}.bin`, folder));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body.pipeThrough(new DecompressionStream("gzip"));
}

// file:// forbids fetch but allows scripts, so each packed file has a twin in base64.
async function fromScript(name: string): Promise<Response> {
  globalThis.marginaliaPacked ??= {};
  await loadScript(`${name}.bin.js`);
  const text = atob(marginaliaPacked[name] ?? "");
  delete marginaliaPacked[name];
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}
