// What the reader keeps in their browser. Where storage is blocked it lasts until the page closes.

const unsaved = new Map<string, string>();

export function load(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function save(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}
