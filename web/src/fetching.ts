// Requests for packed files, one of which may have been made before the page's own script runs.

/** The address of the running script, or "" in a saved file. */
export const source = (document.currentScript as HTMLScriptElement).src;

// A sandboxed frame has no origin, and so cannot fetch from most hosts.
export const canFetch = source.startsWith("http") && origin !== "null";

/** Starts a download for a later script to take over. */
export function fetchAhead(name: string): void {
  const response = fetchPacked(name, "low"); // Fonts go first.
  response.catch(() => {}); // Its taker reports a failure.
  globalThis.marginaliaAhead = new Map([[name, response]]);
}

export function fetchPacked(name: string, priority?: RequestPriority): Promise<Response> {
  const ahead = globalThis.marginaliaAhead?.get(name);
  globalThis.marginaliaAhead?.delete(name); // A response can be read only once.
  return ahead ?? fetch(new URL(`${name}.bin`, source), { priority });
}
