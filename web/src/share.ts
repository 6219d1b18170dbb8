// The share dialog, whose markup is site/templates/share.html and comes with the labels.

import { siteRoot, standalone } from "./assets";
import type { App } from "./host";
import { fill } from "./labels";
import { toPng, toSvg } from "./picture";
import { download, hasLesson, singleFile } from "./save";
import { stage } from "./scenes";

interface Option {
  key: string;
  label: string;
  shown: boolean;
}

/** What wasm/ui/remote.go says of the figure on show. */
interface Shared {
  figure: string;
  lesson: string;
  corpora: string;
  title: string;
  step: number;
  link: string;
  controls: Option[];
  panels: Option[];
}

const dialog = document.createElement("dialog");
let form: HTMLFormElement;
const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

// An address on this computer is no use to anyone else.
const local =
  !siteRoot ||
  siteRoot.protocol === "file:" ||
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(siteRoot.hostname);

function tell(label: string, detail = ""): void {
  (dialog.querySelector("output") as HTMLElement).textContent = fill(marginaliaLabels[`share.${label}`], detail);
}

function listOptions(group: "panels" | "controls", options: Option[]): void {
  // The keys and labels come from the build, never from a link.
  const boxes = options.map(
    (o) =>
      `<label><input type="checkbox" name="${group}" value="${o.key}"${o.shown ? " checked" : ""}> <span>${o.label}</span></label>`,
  );
  (dialog.querySelector(`[data-options="${group}"]`) as HTMLElement).innerHTML = boxes.join("");
}

function saved(link: string, corpora: string, lang: string, title?: string): Promise<Blob> {
  const packed = ["engine", "charts.js", `labels-${lang}.js`, ...new Set(corpora.match(/\S+/g))];
  return singleFile({ link, title, lang, loader: "page.js", packed });
}

async function copyField(name: string): Promise<void> {
  field(name).select();
  try {
    await navigator.clipboard.writeText(field(name).value);
    tell("copied");
  } catch {
    tell("copy-by-hand"); // Plain http and sandboxed frames have no clipboard.
  }
}

export function enableSharing(app: App): void {
  const lang = document.documentElement.lang;
  dialog.id = "share";
  dialog.setAttribute("aria-labelledby", "share-title");
  dialog.innerHTML = marginaliaLabels["share.dialog"] ?? "";
  form = document.body.appendChild(dialog).querySelector("form") as HTMLFormElement;
  // A saved file holds the labels of one language.
  if (standalone) for (const other of form.querySelectorAll('[name="lang"] option:not([selected])')) other.remove();

  let shared: Shared;
  const fileName = (extension: string) => `${shared.figure}-step-${shared.step}.${extension}`;

  function embedLink(): string {
    const chosen = new FormData(form);
    const subset = (group: "panels" | "controls") =>
      chosen.getAll(group).length === shared[group].length ? null : chosen.getAll(group);
    const look = {
      panels: subset("panels"),
      controls: subset("controls"),
      zoom: Number(chosen.get("zoom")),
      autoplay: chosen.has("autoplay"),
    };
    return shared.link + app.lookKeys(JSON.stringify({ ...look, theme: chosen.get("theme"), lang: chosen.get("lang") }));
  }

  function refresh(): void {
    const embed = siteRoot && new URL(`embed.html#${embedLink()}`, siteRoot).href;
    const frame = document.createElement("iframe");
    frame.setAttribute("src", local ? `${fileName("html")}#${embedLink()}` : (embed as string));
    Object.assign(frame, { title: shared.title, allow: "fullscreen" });
    frame.setAttribute("style", "width: 100%; aspect-ratio: 16 / 9; border: 0");
    field("snippet").value = frame.outerHTML;

    const preview = dialog.querySelector(".preview") as HTMLElement;
    const showing = preview.querySelector("iframe");
    if (embed && showing) showing.contentWindow?.location.replace(embed);
    else if (embed) preview.append(Object.assign(frame, { src: embed, title: preview.dataset.title, tabIndex: -1, style: "" }));
  }

  function open(): void {
    shared = JSON.parse(app.share());
    field("link").value = new URL(
      `${siteRoot ? `${lang}/${shared.lesson}.html` : ""}#${shared.link}`,
      siteRoot ?? location.href,
    ).href;
    listOptions("panels", shared.panels);
    listOptions("controls", shared.controls);
    tell("none");
    refresh();
    dialog.showModal();
  }

  const lessonCorpora = () =>
    [...document.querySelectorAll<HTMLElement>("[data-corpora]")].map((slot) => slot.dataset.corpora).join(" ");
  const files: Record<string, () => Promise<[string, Blob]>> = {
    figure: async () => [fileName("html"), await saved(embedLink(), shared.corpora, field("lang").value, shared.title)],
    lesson: async () => [`${document.body.dataset.lesson}.html`, await saved(shared.link, lessonCorpora(), lang)],
    svg: async () => [fileName("svg"), await toSvg(stage)],
    png: async () => [fileName("png"), await toPng(stage)],
    csv: async () => [fileName("csv"), new Blob([app.csv()], { type: "text/csv" })],
  };

  dialog.classList.toggle("local", local);
  if (local) dialog.querySelector(".ways")?.prepend(dialog.querySelector(".file") as HTMLElement);
  if (!hasLesson) dialog.querySelector('[data-save="lesson"]')?.remove();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", (event) => {
    // With no panel there would be nothing to show.
    if (!new FormData(form).has("panels")) (event.target as HTMLInputElement).checked = true;
    refresh();
  });
  dialog.addEventListener("close", () => dialog.querySelector("iframe")?.remove());
  document.addEventListener("click", async ({ target }) => {
    const { share, close, copy, save } = (target as Element).closest?.("button")?.dataset ?? {};
    if (share !== undefined) open();
    if (close !== undefined || target === dialog) dialog.close();
    if (copy) await copyField(copy);
    if (save) {
      tell("working");
      await files[save]?.().then(
        ([name, content]) => {
          download(name, content);
          tell("saved", name);
        },
        (error: Error) => tell("failed", error.message),
      );
    }
  });
}
