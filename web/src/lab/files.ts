// Gets files from the reader: by a dialog, or dropped on the page.
import { loadText } from "../assets";

export interface Opened {
  name: string;
  blob: Blob;
}

export const named = (file: File): Opened => ({ name: file.webkitRelativePath || file.name, blob: file });

export function listen(open: (files: Promise<Opened[]>, kind?: "vectors") => void): void {
  for (const input of document.querySelectorAll<HTMLInputElement>('input[type="file"]')) {
    input.addEventListener("change", () => {
      if (input.files?.length) open(Promise.resolve([...input.files].map(named)), input.id === "vectors" ? "vectors" : undefined);
      input.value = "";
    });
  }
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    if (items.length === 0) return;
    event.preventDefault();
    const dropped = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? walk(entry) : [named(item.getAsFile() as File)];
    });
    open(Promise.all(dropped).then((lists) => lists.flat()));
  });
}

async function walk(entry: FileSystemEntry): Promise<Opened[]> {
  if (entry.isFile)
    return [
      {
        name: entry.fullPath.slice(1),
        blob: await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
      },
    ];
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Opened[][]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(walk))));
  }
}

/** The lessons' corpora, and the columns that the two parts of a passage's title become. */
const corpora = {
  sotu: { name: "state-of-the-union.jsonl", columns: (president?: string, year?: string) => ({ president, year }) },
  news: { name: "단신.jsonl", columns: (section?: string) => ({ 분야: section }) },
};

/** One of them, as a file. */
export async function bundled(corpus: string): Promise<Opened[]> {
  const { name, columns } = corpora[corpus as keyof typeof corpora];
  const rows = (await loadText(corpus))
    .replaceAll("\u2060", "") // The lab finds Korean particles by itself.
    .split("\n")
    .slice(1)
    .map((line) => {
      const [, group, number, text] = /^(.*), (\d+)\t(.*)$/s.exec(line) ?? [];
      return JSON.stringify({ title: `${group}, ${number}`, ...columns(group, number), text });
    });
  return [{ name, blob: new Blob([rows.join("\n")]) }];
}
