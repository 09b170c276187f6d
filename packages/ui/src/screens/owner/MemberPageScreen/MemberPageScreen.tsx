import type { Storefront } from '@regulars/domain/members';
import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { Section } from '../../../patterns/Section/Section';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Grid } from '../../../primitives/Grid/Grid';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { SegmentedControl } from '../../../primitives/SegmentedControl/SegmentedControl';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import {
  ChoicesCard,
  LogoCard,
  type MemberChoices,
  type MemberSettingsActions,
} from './MemberSettings';
import { Poster, type PosterSize } from './Poster';

export interface MemberPageScreenProps {
  page: Loadable<{ store: Storefront; address: string; choices: MemberChoices }>;
  /** Left out for a manager, who may only print. */
  actions?: MemberSettingsActions;
  onPrint: () => void;
  onRetry: () => void;
}

const SIZES = [
  { value: 'poster', label: 'Poster' },
  { value: 'card', label: 'Counter card' },
] as const;

const isLocal = (address: string): boolean => /^https?:\/\/(localhost|127\.)/.test(address);

/** The page that members open on their own phones, and the poster that leads to it. */
export function MemberPageScreen({
  page,
  actions,
  onPrint,
  onRetry,
}: MemberPageScreenProps): ReactNode {
  const [size, setSize] = useState<PosterSize>('poster');
  return (
    <Page
      title="Member Page"
      description="Where members join, and see their points, on their own phones."
    >
      <Loaded value={page} skeleton={<Skeleton variant="block" height="36rem" />} onRetry={onRetry}>
        {({ store, address, choices }) => (
          <>
            {!store.isOpen && (
              <Banner tone="caution" title="The page is off">
                Members sign in with a texted code, and this store cannot send texts. Ask an
                administrator to connect Twilio or HighLevel.
              </Banner>
            )}
            <Grid columns={2} minColumnWidth={320} align="start">
              <Card>
                <Section
                  title="Poster"
                  description={
                    <Link href={address} isExternal>
                      Open the page
                    </Link>
                  }
                >
                  <Poster store={store} address={address} size={size} />
                  {isLocal(address) && (
                    <Banner tone="caution">
                      A phone cannot reach this address. Print from your store’s public one.
                    </Banner>
                  )}
                  <Inline justify="between" align="end">
                    <SegmentedControl
                      label="Size"
                      options={SIZES}
                      value={size}
                      onChange={setSize}
                    />
                    <Button icon={Printer} onPress={onPrint}>
                      Print
                    </Button>
                  </Inline>
                </Section>
              </Card>
              {actions && (
                <Stack gap={4}>
                  <LogoCard hasLogo={Boolean(store.logoUrl)} onLogoChange={actions.onLogoChange} />
                  <ChoicesCard choices={choices} onSave={actions.onSave} />
                </Stack>
              )}
            </Grid>
          </>
        )}
      </Loaded>
    </Page>
  );
}
