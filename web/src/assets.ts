// Loads the site's other files: from a server, from file://, or out of a saved page itself.
import { Decompress, decompress } from "fzstd";
import { canFetch, fetchPacked, source } from "./fetching";

/** Whether this page is a single saved file, with everything inside it. */
export const standalone = !source;

/** The top of the site. Assets lie two folders down. */
export const siteRoot = standalone ? undefined : new URL("../..", source);

function addScript(settings: Partial<HTMLScriptElement>): HTMLScriptElement {
  return document.head.appendChild(Object.assign(document.createElement("script"), settings));
}

function fetchScript(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    addScript({ src: new URL(name, source).href, onload: () => resolve(), onerror: () => reject(new Error(name)) });
  });
}

export async function loadScript(name: string): Promise<void> {
  if (standalone) addScript({ text: await loadText(name) });
  else await fetchScript(name);
}

/** A packed file in base64. Each has a twin in a script, which loads where fetch is forbidden. */
export async function loadBase64(name: string): Promise<string> {
  if (standalone) {
    const text = document.querySelector(`[data-packed="${name}"]`)?.textContent;
    if (!text) throw new Error(name);
    return text;
  }
  if (canFetch) return toBase64(await (await loadPacked(name)).blob());
  globalThis.marginaliaPacked ??= {};
  await fetchScript(`${name}.bin.js`);
  const text = marginaliaPacked[name] ?? "";
  delete marginaliaPacked[name];
  return text;
}

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*,/, ""));
    reader.readAsDataURL(blob);
  });
}

/** A Zstandard file, still packed. We unpack these ourselves, so the host's settings do not matter. */
export async function loadPacked(name: string): Promise<Response> {
  if (canFetch) {
    const response = await fetchPacked(name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  }
  const text = atob(await loadBase64(name));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

export async function loadText(name: string): Promise<string> {
  return new TextDecoder().decode(decompress(new Uint8Array(await (await loadPacked(name)).arrayBuffer())));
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
