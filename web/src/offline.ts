// The service worker. Assets lie in a folder named by their contents, so a page can only ever
// load the files of its own release. Pages come from the network when there is one.

/** The site generator puts these before this script. */
declare const assets: string;
declare const release: string;
/** Each file, and the translation that alone needs it, if any. */
declare const files: Record<string, string>;

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

const root = new URL(".", location.href).href;
const prefix = `marginalia ${root} `;
const patience = 3000; // milliseconds before a slow network counts as none

const wanted = Object.entries(files).filter(([, lang]) => !lang || new URLSearchParams(location.search).has(lang));

/** Stores the whole release, in the reader's languages, or none of it. */
async function store(): Promise<void> {
  const fetched = await Promise.all(
    wanted.map(async ([file]) => {
      const response = await fetch(file, { cache: file.startsWith(assets) ? "default" : "no-cache" });
      const body = await response.blob();
      const stale = file.endsWith(".html") && !(await body.text()).includes(assets);
      if (!response.ok || stale) throw new Error(`${file} is missing, or from another release`);
      // A fresh Response, because a redirected one cannot answer a navigation.
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      return [file, new Response(body, { headers })] as const;
    }),
  );
  const cache = await caches.open(prefix + release);
  await Promise.all(fetched.map(([file, response]) => cache.put(file, response)));
  await worker.skipWaiting();
}

/** Keeps the release before this one too, for pages of it that are still open. */
async function tidy(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + release);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function networkFirst(request: Request, file: string): Promise<Response> {
  const stored = await caches.match(root + file, { cacheName: prefix + release });
  const fresh = fetch(request);
  if (!stored) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, patience, stored));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? stored : response)).catch(() => stored), late]);
}

addEventListener("install", (event) => (event as ExtendableEvent).waitUntil(store()));
addEventListener("activate", (event) => (event as ExtendableEvent).waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const file = request.url
    .slice(root.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (file.startsWith("assets/"))
    (event as FetchEvent).respondWith(caches.match(root + file).then((stored) => stored ?? fetch(request)));
  else if (Object.hasOwn(files, file)) (event as FetchEvent).respondWith(networkFirst(request, file));
});

export {};
