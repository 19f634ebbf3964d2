import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions, findOnPath, installDebianPackage } from '../../scripts/browser.js';
import { pageOf } from './webdriver-page.js';

const WEBKIT_PORT = 4455;

function findOrInstall(programs, debianPackage) {
  const find = () => programs.map(findOnPath).find(Boolean);
  if (!find()) installDebianPackage(debianPackage);
  return find();
}

export const launchers = {
  chromium: () => chromeLauncher({ launchOptions: chromiumOptions() }),

  async firefox() {
    const executablePath = process.env.FIREFOX_PATH ?? findOrInstall(['firefox', 'firefox-esr'], 'firefox-esr');
    const { default: puppeteer } = await import('puppeteer-core');
    // With no pointer on the machine, Firefox would say that nothing can hover.
    const extraPrefsFirefox = { 'ui.primaryPointerCapabilities': 6, 'ui.allPointerCapabilities': 6 };
    // Reporting each module's request over BiDi would take longer than the tests.
    return chromeLauncher({
      puppeteer,
      launchOptions: { browser: 'firefox', executablePath, extraPrefsFirefox, networkEnabled: false },
    });
  },

  /** WebKitGTK has no headless mode, so run this under `xvfb-run` where there is no display. */
  async webkit() {
    const program = findOrInstall(['WebKitWebDriver'], 'webkit2gtk-driver');
    const driver = spawn(program, [`--port=${WEBKIT_PORT}`], { stdio: 'ignore' });
    driver.unref();
    process.on('exit', () => driver.kill());
    await sleep(500);
    const { webdriverLauncher } = await import('@web/test-runner-webdriver');
    const launcher = webdriverLauncher({
      hostname: '127.0.0.1',
      port: WEBKIT_PORT,
      capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
      logLevel: 'error',
    });
    return Object.assign(launcher, { type: 'puppeteer', getPage: () => pageOf(launcher.driver) });
  },
};
