// Starts each engine under WebDriver, with a new profile. Each takes a folder for its downloads.
import { WebDriver } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { find, virtualDisplay } from "./programs.js";

export const browsers = {
  chromium(downloads) {
    const options = new chrome.Options()
      .setChromeBinaryPath(find("chromium"))
      .addArguments("--headless", "--disable-gpu", "--disable-component-update", "--disable-quic")
      .setUserPreferences({
        "download.default_directory": downloads,
        "profile.default_content_setting_values.automatic_downloads": 1,
      });
    if (process.getuid?.() === 0) options.addArguments("--no-sandbox"); // It will not start as root otherwise.
    return chrome.Driver.createSession(options, new chrome.ServiceBuilder(find("chromedriver")).build());
  },

  firefox(downloads) {
    const options = new firefox.Options()
      .setBinary(find("firefox-esr", "firefox"))
      .addArguments("-headless")
      .setPreference("browser.download.folderList", 2)
      .setPreference("browser.download.dir", downloads)
      .setPreference("browser.download.alwaysOpenPanel", false)
      // The driver loosens this, and readers have it strict.
      .setPreference("security.fileuri.strict_origin_policy", true);
    return firefox.Driver.createSession(options, new firefox.ServiceBuilder(find("geckodriver")).build());
  },

  async webkit(downloads) {
    const port = await findFreePort();
    const service = new DriverService(find("WebKitWebDriver"), {
      loopback: true,
      port,
      args: [`--port=${port}`],
      // Its browser downloads to the home folder, unless the desktop's settings name another.
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: downloads, DISPLAY: await virtualDisplay() },
    });
    const executor = new Executor(service.start().then((address) => new HttpClient(address)));
    return WebDriver.createSession(executor, {}, () => service.kill());
  },
};
