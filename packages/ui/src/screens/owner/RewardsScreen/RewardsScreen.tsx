import { formatPoints } from '@regulars/domain/points';
import type { NewReward, Reward } from '@regulars/domain/rewards';
import { Gift, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { latestIn, OpenRecord, type Facts } from '../../../patterns/OpenRecord/OpenRecord';
import { Page } from '../../../patterns/Page/Page';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { ArchivedOffers, type ArchivedOffersProps } from '../Offers/ArchivedOffers';
import {
  describePlaces,
  describeRate,
  isOfferedHere,
  type OfferLocations,
  type OfferStore,
} from '../Offers/offer-store';
import { ArchiveDialog } from '../Offers/OfferControls';
import { OfferGrid, OfferGridSkeleton } from '../Offers/OfferGrid';
import { RewardDialog } from './RewardDialog';
import { RewardTicket } from './RewardTicket';

export interface RewardsScreenProps {
  catalog: Loadable<{ rewards: Reward[]; store: OfferStore }>;
  onRetry: () => void;
  /** Creates a reward, or changes the one with `id`. */
  onSave: (fields: NewReward, id?: string) => Promise<SubmitResult<keyof NewReward>>;
  onActiveChange: (id: string, isActive: boolean) => Promise<SubmitResult>;
  onArchive: (id: string) => Promise<SubmitResult>;
  /** Lists what was archived, and offers to restore it. */
  archived?: ArchivedOffersProps;
}

type OpenDialog = { name: 'form'; reward?: Reward } | { name: 'archive'; reward: Reward };

function summarize(rewards: readonly Reward[], locations: OfferLocations | undefined): string {
  const active = rewards.filter(({ isActive }) => isActive);
  const here = active.filter((reward) => isOfferedHere(reward, locations)).length;
  const [elsewhere, paused] = [active.length - here, rewards.length - active.length];
  return [
    `${here} on the kiosk`,
    elsewhere && `${elsewhere} at other locations`,
    paused && `${paused} paused`,
  ]
    .filter(Boolean)
    .join(', ');
}

const factsOf = (offer: Reward): Facts => ({
  'The name': offer.name,
  'The cost': formatPoints(offer.pointsRequired),
  'The state': offer.isActive ? 'on the kiosk' : 'paused',
});

/** What points buy, and how much a member spends to get there. */
export function RewardsScreen({
  catalog,
  onRetry,
  onSave,
  onActiveChange,
  onArchive,
  archived,
}: RewardsScreenProps): ReactNode {
  const [dialog, setDialog] = useState<OpenDialog>();
  const close = (): void => setDialog(undefined);
  const create = (): void => setDialog({ name: 'form' });
  const store = catalog.status === 'ready' ? catalog.data.store : undefined;
  const formFor = (reward: Reward | undefined): ReactNode =>
    store && (
      <RewardDialog
        reward={reward}
        store={store}
        onSubmit={(fields) => onSave(fields, reward?.id)}
        onClose={close}
      />
    );

  return (
    <Page
      title="Rewards"
      description="What your members spend their points on."
      actions={
        <Button icon={Plus} isDisabled={!store} onPress={create}>
          Add Reward
        </Button>
      }
    >
      <Loaded value={catalog} skeleton={<OfferGridSkeleton />} onRetry={onRetry}>
        {({ rewards, store: program }) =>
          rewards.length === 0 ? (
            <Card>
              <EmptyState
                icon={Gift}
                title="Give people a reason to come back"
                description="Start with one favorite that a regular can earn in a handful of visits, like a free coffee."
                action={
                  <Button variant="outline" onPress={create}>
                    Create your first reward
                  </Button>
                }
              />
            </Card>
          ) : (
            <Section
              title={summarize(rewards, program.locations)}
              description={`Members earn ${describeRate(program)}.`}
            >
              <OfferGrid>
                {rewards.map((reward) => (
                  <RewardTicket
                    key={reward.id}
                    reward={reward}
                    places={describePlaces(reward, program.locations)}
                    store={program}
                    onEdit={() => setDialog({ name: 'form', reward })}
                    onActiveChange={(isActive) => onActiveChange(reward.id, isActive)}
                    onArchive={() => setDialog({ name: 'archive', reward })}
                  />
                ))}
              </OfferGrid>
            </Section>
          )
        }
      </Loaded>
      {archived && <ArchivedOffers {...archived} />}
      {dialog?.reward ? (
        <OpenRecord
          record={dialog.reward}
          latest={
            catalog.status === 'ready' ? latestIn(catalog.data.rewards, dialog.reward) : undefined
          }
          facts={factsOf}
          goneMessage="This reward was archived."
        >
          {(reward) =>
            dialog.name === 'form' ? (
              formFor(reward)
            ) : (
              <ArchiveDialog
                name={reward.name}
                onConfirm={() => onArchive(reward.id)}
                onClose={close}
              />
            )
          }
        </OpenRecord>
      ) : (
        dialog && formFor(undefined)
      )}
    </Page>
  );
}
