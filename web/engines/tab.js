// A browser's one tab, with the things that a reader does in it.
import { readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const patience = 30_000;

// WebKit's driver has no console log, so the page itself collects what goes wrong once it has loaded.
function collectFaults() {
  globalThis.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(`${event.violatedDirective} blocked ${event.blockedURI}`));
  console.error = (...parts) => faults.push(parts.join(" "));
}

export class Tab {
  #faults = [];

  constructor(driver, downloads, output) {
    Object.assign(this, { driver, downloads, output });
  }

  /** Gives the page the same size in every engine, whatever the window's own bars take. */
  async prepare(width, height) {
    const manage = this.driver.manage();
    await manage.setTimeouts({ script: patience, pageLoad: patience });
    if (await this.run((w, h) => innerWidth === w && innerHeight === h, width, height)) return;
    const bars = (await manage.window().getRect()).height - (await this.run(() => innerHeight));
    await manage.window().setRect({ width, height: height + bars });
    await this.until("the window's size", (w, h) => innerWidth === w && innerHeight === h, width, height);
  }

  /** Runs a function in the page. Results travel as JSON text, because drivers round numbers in their own ways. */
  async run(inPage, ...args) {
    const script = `return (async () => JSON.stringify([await (${inPage})(...JSON.parse(arguments[0]))]))()`;
    return JSON.parse(await this.driver.executeScript(script, JSON.stringify(args)))[0];
  }

  until(what, inPage, ...args) {
    return this.driver.wait(() => this.run(inPage, ...args), patience, `Waited in vain for ${what}.`, 50);
  }

  /** Loads a page afresh, even if only the part after # differs. */
  async visit(address) {
    this.#faults = await this.takeFaults();
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.run(collectFaults);
  }

  async open(address) {
    await this.visit(address);
    await this.run(() => marginalia.ready);
  }

  async reload() {
    this.#faults = await this.takeFaults();
    await this.driver.navigate().refresh();
    await this.run(collectFaults);
    await this.run(() => marginalia.ready);
  }

  async takeFaults() {
    return [...this.#faults.splice(0), ...(await this.run(() => globalThis.faults?.splice(0) ?? []))];
  }

  async find(css, index = 0) {
    await this.until(css, (selector, i) => document.querySelectorAll(selector).length > i, css, index);
    return (await this.driver.findElements({ css }))[index];
  }

  async click(css, index = 0) {
    await (await this.find(css, index)).click();
  }

  async type(css, ...keys) {
    await (await this.find(css)).sendKeys(...keys);
  }

  text(css) {
    return this.run((selector) => document.querySelector(selector).textContent, css);
  }

  /** Clicks, and gives the path of the file that the browser then saves. */
  async download(css, index = 0) {
    const finished = (name) =>
      /^[^.].*\.(html|csv|svg|png|json|zip|marginalia)$/.test(name) && statSync(resolve(this.downloads, name)).size > 0;
    // WebKit's download bar can push the next button half out of the window.
    await this.driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', await this.find(css, index));
    await this.click(css, index);
    const name = await this.driver.wait(() => readdirSync(this.downloads).find(finished), patience, `${css} saved nothing.`, 50);
    const path = resolve(this.output, name);
    renameSync(resolve(this.downloads, name), path);
    return path;
  }

  async photograph(name) {
    writeFileSync(resolve(this.output, `${name.replace(/\W+/g, "-")}.png`), await this.driver.takeScreenshot(), "base64");
  }
}
