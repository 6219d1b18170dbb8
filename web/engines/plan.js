// The checks, by name. Each asserts what it can alone, and returns what must be the same in every engine.
import { controls, lesson, link } from "./checks/figures.js";
import { keeping, models, reading } from "./checks/lab.js";
import { pictures, savedFile } from "./checks/saving.js";
import { languages } from "./site.js";

export const plan = languages.flatMap(({ language, lessons }) => {
  const pageOf = (figure) => lessons.find(({ figures }) => figures.includes(figure)).page;
  const [small, large, lab] = [pageOf("normal-gamma"), pageOf("lda-gibbs"), `${language}/lab.html`];
  const check = (name, page, run, ...args) => ({ name, run: (tab, root) => run(tab, root + page, ...args) });
  return [
    ...lessons.map(({ page, figures }) => check(`figures of ${page}`, page, lesson, figures)),
    check(`link to a lesson (${language})`, large, link),
    check(`link to an embed (${language})`, "embed.html", link, `&lang=${language}`),
    check(`controls (${language})`, small, controls),
    check(`saved figure (${language})`, large, savedFile, "figure"),
    check(`saved lesson (${language})`, large, savedFile, "lesson"),
    check(`pictures and numbers (${language})`, small, pictures),
    check(`lab reads (${language})`, lab, reading),
    check(`lab fits (${language})`, lab, models),
    check(`lab keeps and exports (${language})`, lab, keeping),
  ];
});
