import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { Account } from '../../src/platform/auth/account.entity.js';
import { Session } from '../../src/platform/auth/session.entity.js';
import { sha256, unguessable } from '../../src/platform/text/secrets.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
export const PHONE = { width: 360, height: 740 };
export const DESK = { width: 1280, height: 900 };
const NAMES = {
  admin: 'Town IT',
  dpw: 'DPW coordinator',
  dispatcher: 'Night desk',
  viewer: 'Auditor',
};

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM ?? onPath.find(existsSync);
}

/**
 * A click that leads to another page returns as soon as that page begins to arrive. A person waits
 * until it is there, with its styles and scripts, and on a busy machine a test must too.
 */
function waitAfterClicks(page) {
  const locators = Object.getPrototypeOf(page.locator('html'));
  if (locators.clickAndGo) return;
  locators.clickAndGo = locators.click;
  locators.click = async function (options) {
    await this.clickAndGo(options);
    if (!options?.noWaitAfter) await this.page().waitForLoadState();
  };
}

/** Returns a way to open pages. A script error or a blocked resource on any of them fails the test. */
export function useBrowser() {
  let browser;
  const errors = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (options = {}) => {
    const page = await browser.newPage({ viewport: PHONE, ...options });
    waitAfterClicks(page);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) errors.push(message.text());
    });
    return page;
  };
}

/** Makes a person, and gives the browser a session of theirs. Returns their account. */
export async function signIn(page, world, role = 'admin', towns = null, name = NAMES[role]) {
  const id = randomUUID();
  const email = `${role}.${id.slice(0, 4)}@example.org`;
  const account = { id, email, name, role, towns, disabled: false, version: 1 };
  const { manager } = world.platform.database;
  await manager.insert(Account, { ...account, signedInAt: world.clock.now() });
  const value = unguessable();
  await manager.insert(Session, { hash: sha256(value), accountId: id, seenAt: world.clock.now() });
  await page.context().addCookies([{ name: 'spillway-session', value, url: world.url }]);
  return account;
}

/**
 * Presses Back, and waits until the earlier page has loaded. Playwright's own `goBack` asks Chromium for
 * the history, which Chromium refuses for a moment after each page takes the last one's place.
 */
export async function goBack(page) {
  await page.waitForLoadState();
  const loaded = page.waitForEvent('load');
  await page.evaluate('history.back()');
  await loaded;
}

/** At phone and desk width: no WCAG 2.1 AA violation and no sideways scroll. */
export async function expectFitForEveryone(page, name) {
  await page.evaluate(AXE);
  for (const [device, size] of Object.entries({ desk: DESK, phone: PHONE })) {
    await page.setViewportSize(size);
    const violations = await page.evaluate(async () => {
      const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
      // Every rule still runs. Describing each element that passed would take longer than that.
      const found = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      return found.violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
    });
    expect(violations.map((violation) => `${name}: ${violation}`)).toEqual([]);
    expect([name, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
      name,
      size.width,
    ]);
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: join(folder, `${name}-${device}.png`), fullPage: true });
  }
}
