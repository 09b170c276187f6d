import { defineMessages } from '../../define-messages';

export const cashierCheckoutPromptMessages = defineMessages('cashierCheckoutPrompt', {
  settledElsewhere: 'Another till has awarded or dismissed this checkout.',
  servedElsewhere: ({ servedBy }: { servedBy: string }) =>
    `${servedBy} is serving this customer at another till.`,
  customerCheckoutComplete: 'Customer Checkout Complete',
  close: 'Close',
  notNow: 'Not Now',
  linkASale: 'Link a Sale',
  enterAmount: 'Enter Amount',
  registerPrompt: ({ registerName }: { registerName: string }) =>
    `This customer has completed checkout. A ${registerName} sale with their phone earns points by itself. Otherwise, link it here.`,
  awardPrompt: 'This customer has completed checkout. Would you like to enter the purchase amount?',
});
