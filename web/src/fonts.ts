// The styles that go inside saved files and pictures. site/hangul.go makes the Hangul ones.
import { loadText, standalone } from "./assets";

const ownStyles = document.querySelector("style")?.textContent ?? "";
const hangulSheets = { "Noto Sans KR": "small-ko.css", "Noto Sans KR Full": "full-ko.css" };

/** The style sheet with its fonts inside it. A Hangul font is there if this page has needed it, or with korean. */
export async function loadStyles(korean = false): Promise<string> {
  if (standalone) return ownStyles;
  const used = [...document.fonts].filter((face) => face.status !== "unloaded").map((face) => face.family.replaceAll('"', ""));
  const sheets = Object.entries(hangulSheets).filter(([family], i) => used.includes(family) || (korean && i === 0));
  return (await Promise.all(["standalone.css", ...sheets.map(([, sheet]) => sheet)].map(loadText))).join("");
}
