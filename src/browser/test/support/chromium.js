import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Headless Chromium, which can reach loopback alone. */
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
