import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const ownerPartsMessages = defineMessages('ownerParts', {
  pagesOf: ({ label }: { label: string }) => `Pages of ${label}`,
  unavailableTitle: 'Not available with your provider',
  unavailableDescription:
    "Your loyalty provider's server does not offer this page. Ask your administrator to make changes for you.",
  backToDashboard: 'Back to Dashboard',
  thisLocation: 'This location',
  allLocations: 'All locations',
  reportOn: 'Report on',
  period: 'Period',
});

export type OwnerPartsTexts = Texts<typeof ownerPartsMessages>;
