import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { vi } from 'vitest';

/** A page, used by its visible words. Each step waits until it can be done. */
export interface Device {
  open: (address: string) => Promise<void>;
  press: (name: string) => Promise<void>;
  fill: (fields: Record<string, string>) => Promise<void>;
  /** Types into whatever has the focus, and presses Enter. */
  enter: (keys: string) => Promise<void>;
  /** Resolves once the page shows the text. */
  sees: (text: string) => Promise<void>;
  dialogCloses: () => Promise<void>;
  /** Fails if the page scrolls sideways, and saves a picture of it. */
  fits: (picture: string) => Promise<void>;
}

const DIALOG = '//*[@role="dialog" or @role="alertdialog"]';

const eventually = <T>(step: () => Promise<T>): Promise<T> =>
  vi.waitFor(step, { timeout: 30_000, interval: 200 });

export function deviceOf(driver: WebDriver, origin: string): Device {
  const hasDialog = async (): Promise<boolean> =>
    (await driver.findElements(By.xpath(DIALOG))).length > 0;

  /** Only within the dialog, while one is open. */
  async function find(xpath: string): Promise<WebElement> {
    const found = await driver.findElements(
      By.xpath(`${(await hasDialog()) ? DIALOG : ''}${xpath}`),
    );
    for (const element of found) if (await element.isDisplayed()) return element;
    throw new Error(`Nothing visible matches ${xpath}`);
  }

  return {
    open: (address) => driver.get(`${origin}${address}`),
    async press(name) {
      const isNamed = `@aria-label="${name}" or .//text()[normalize-space()="${name}"]`;
      // A press within moments of another, in the same place, counts as a double tap.
      await driver.sleep(600);
      await eventually(async () =>
        (
          await find(`//*[self::button or self::a or self::label][not(@disabled)][${isNamed}]`)
        ).click(),
      );
    },
    async fill(fields) {
      for (const [label, text] of Object.entries(fields)) {
        const labelled = `//input[@id=//label[starts-with(normalize-space(), "${label}")]/@for]`;
        await eventually(async () => (await find(labelled)).sendKeys(text));
      }
    },
    enter: (keys) => driver.actions().sendKeys(keys, Key.ENTER).perform(),
    sees: (text) =>
      eventually(async () => {
        const shown = await driver.executeScript<string>('return document.body.innerText');
        if (!shown.includes(text)) throw new Error(`“${text}” is not in:\n${shown}`);
      }),
    dialogCloses: () =>
      eventually(async () => {
        if (await hasDialog()) throw new Error(await (await find('')).getText());
      }),
    async fits(picture) {
      await driver.sleep(600);
      await mkdir(path.dirname(picture), { recursive: true });
      await writeFile(picture, await driver.takeScreenshot(), 'base64');
      const excess = await driver.executeScript<number>(
        'return document.documentElement.scrollWidth - innerWidth',
      );
      if (excess > 0) throw new Error(`The page is ${excess} px too wide. See ${picture}`);
    },
  };
}
