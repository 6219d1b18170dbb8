// Loads the site's other files, from a server or from file://.
import { Decompress } from "fzstd";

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

/** A Zstandard file, still packed. We unpack these ourselves, so the host's settings do not matter. */
export async function loadPacked(name: string): Promise<Response> {
  const response = folder.protocol === "file:" ? await fromScript(name) : await fetch(new URL(`${name}.bin`, folder));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Unpacks a download as it arrives. */
export function unpacked(packed: Response): ReadableStream<Uint8Array> | undefined {
  const unpacker = new Decompress();
  return packed.body?.pipeThrough(
    new TransformStream({
      start(out) {
        unpacker.ondata = (bytes) => out.enqueue(bytes);
      },
      transform: (chunk) => unpacker.push(chunk),
      flush: () => unpacker.push(new Uint8Array(), true),
    }),
  );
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
