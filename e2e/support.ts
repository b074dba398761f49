import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { launchApp, type RunningApp } from '../test-support/app';
import { Sandbox } from '../test-support/sandbox';

interface Fixtures {
  sandbox: Sandbox;
  /** Starts the app. It is closed after the test, which fails if the window logged an error. */
  launch: (...args: string[]) => Promise<RunningApp>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sandbox: async ({}, provide) => {
    const sandbox = new Sandbox();
    await provide(sandbox);
    sandbox.remove();
  },
  launch: async ({ sandbox }, provide) => {
    const started: RunningApp[] = [];
    await provide(async (...args) => started[started.push(await launchApp(sandbox, ...args)) - 1]);
    for (const { app, problems } of started) {
      await app.close();
      expect(problems).toEqual([]);
    }
  },
});

/** Puts a picture on the system clipboard and pastes it as the Edit menu does. */
export async function pastePicture({ app }: RunningApp, bytes: Buffer) {
  await app.evaluate(async ({ clipboard, nativeImage, BrowserWindow }, base64) => {
    await clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(base64, 'base64')));
    BrowserWindow.getAllWindows()[0].webContents.paste();
  }, bytes.toString('base64'));
}

export function clipboardText({ app }: RunningApp) {
  return app.evaluate(({ clipboard }) => clipboard.readText());
}

export async function chooseMenuItem({ app }: RunningApp, id: string) {
  await expect.poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)).toBe(true);
  await app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);
}

export function button({ page }: Pick<RunningApp, 'page'>, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Kept in test-results, for a person to look at. */
export function screenshot({ page }: Pick<RunningApp, 'page'>, name: string) {
  return page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

export async function expectAccessible(page: Page, name: string) {
  await screenshot({ page }, name);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`)))
    .toEqual([]);
}
