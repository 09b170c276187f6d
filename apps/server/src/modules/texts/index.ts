import type { Module } from '../../platform/module';
import { highLevelJobs } from './highlevel/jobs';
import { highLevelWebhook } from './highlevel/webhook';
import { textHooks } from './hooks';
import { textJobs, textRoutes } from './routes';
import { twilioWebhooks } from './twilio-webhooks';

export { changeAutomation } from './automation-service';
export { sendAskedText } from './direct-service';
export { providerOf } from './provider';
export { queueCampaign } from './queueing-service';
export { fillDemoOutbox } from './sending-service';
export { smsUsageByStore } from './usage-service';

export const texts: Module = {
  routes: textRoutes,
  jobs: [...textJobs, ...highLevelJobs],
  hooks: textHooks,
  plugins: [twilioWebhooks, highLevelWebhook],
};
