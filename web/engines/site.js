// What the built site holds, read from its files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { repository } from "./programs.js";

export const dist = resolve(process.env.DIST ?? resolve(repository, "dist"));
if (!existsSync(resolve(dist, "index.html"))) throw new Error(`There is no site in ${dist}. Build it with ./build.sh.`);

function lessonsIn(language) {
  return readdirSync(resolve(dist, language)).flatMap((name) => {
    const page = `${language}/${name}`;
    const markup = readFileSync(resolve(dist, page), "utf8");
    const figures = [...markup.matchAll(/data-slot="([^"]+)"/g)].map((match) => match[1]);
    return markup.includes('class="scene"') ? [{ page, figures }] : [];
  });
}

/** Each language's folder, with its lessons' pages and the figures on them. */
export const languages = readdirSync(dist)
  .filter((name) => existsSync(resolve(dist, name, "lab.html")))
  .map((language) => ({ language, lessons: lessonsIn(language) }));

if (!languages.some(({ lessons }) => lessons.length)) throw new Error(`No lesson was found in ${dist}.`);
