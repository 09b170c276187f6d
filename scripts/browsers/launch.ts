// Playwright drives only its own builds of these two, so they are driven by WebDriver.
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote';

const BROWSERS = {
  firefox: {
    driver: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  webkit: { driver: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

export type BrowserName = keyof typeof BROWSERS;

export interface Launched {
  driver: WebDriver;
  quit: () => Promise<void>;
}

/** A browser with storage of its own. */
export async function launch(name: BrowserName, port: number): Promise<Launched> {
  const { driver: program, capabilities } = BROWSERS[name];
  const service = new DriverService(program, { loopback: true, port, args: [`--port=${port}`] });
  try {
    const address = await service.start();
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return { driver, quit: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
