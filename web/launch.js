// The browser that the screenshot tools use.
import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";

const installed = () => execSync("command -v chromium-headless-shell || command -v chromium").toString().trim();

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? installed() });
