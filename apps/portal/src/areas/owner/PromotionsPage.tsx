import {
  archivePromotion,
  createPromotion,
  listArchivedPromotions,
  listPromotions,
  restorePromotion,
  updatePromotion,
} from '@regulars/domain/contract';
import type { NewPromotion } from '@regulars/domain/promotions';
import type { SubmitResult } from '@regulars/ui';
import { PromotionsScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { editedFields } from '../../api/edited-fields';
import { joinLoadables } from '../../api/join-loadables';
import { oncePerDialog } from '../../api/once-per-dialog';
import { submit } from '../../api/submit';
import { useRefresh, useWholeList } from '../../api/use-query';
import { useNow } from '../../hooks/use-now';
import { useManualRefresh } from './use-manual-refresh';
import { useOfferStore } from './use-offer-store';

const routes = {
  fields: ['name', 'description', 'category', 'storeIds', 'promotionValue', 'startDate', 'endDate'],
} as const;

export function PromotionsPage(): ReactNode {
  const promotions = useWholeList(listPromotions, {});
  const archived = useWholeList(listArchivedPromotions, {});
  const refresh = useRefresh();
  const settings = useOfferStore();

  // Refreshes after a failure too: when only the answer was lost, the page shows what was recorded.
  async function change(
    send: () => Promise<unknown>,
  ): Promise<SubmitResult<(typeof routes.fields)[number]>> {
    const result = await submit(send, { routes });
    await refresh(listPromotions, listArchivedPromotions);
    return result;
  }

  async function save(fields: NewPromotion, id: string | undefined): Promise<unknown> {
    if (!id) return oncePerDialog((key) => api.call(createPromotion, { body: fields }, key));
    const body = await editedFields(
      fields,
      promotions.data?.find((shown) => shown.id === id),
    );
    return api.call(updatePromotion, { params: { id }, body });
  }

  return (
    <PromotionsScreen
      catalog={joinLoadables(promotions.state, settings.state, (all, store) => ({
        promotions: all,
        store,
      }))}
      now={useNow()}
      onRetry={useManualRefresh(promotions, settings).onRefresh}
      onSave={(fields, id) => change(() => save(fields, id))}
      onActiveChange={(id, isActive) =>
        change(() => api.call(updatePromotion, { params: { id }, body: { isActive } }))
      }
      onArchive={(id) => change(() => api.call(archivePromotion, { params: { id } }))}
      archived={{
        offers: archived.state,
        onRestore: (id) => change(() => api.call(restorePromotion, { params: { id } })),
      }}
    />
  );
}
