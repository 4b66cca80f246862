import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A program named by a setting, or else found on the PATH. */
function findProgram(setting, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env[setting] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${setting} to its path.`);
  return found;
}

export const firefoxPath = () => findProgram('FIREFOX', ['firefox-esr', 'firefox']);
export const webKitDriverPath = () => findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']);
export const xvfbPath = () => findProgram('XVFB', ['Xvfb']);

export const chromiumLaunch = {
  executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  // With this left on, Chromium drops a flood of address changes, as it does for real people.
  ignoreDefaultArgs: ['--disable-ipc-flooding-protection'],
};
