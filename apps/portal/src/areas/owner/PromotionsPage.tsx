import {
  archivePromotion,
  createPromotion,
  getSettings,
  listPromotions,
  updatePromotion,
} from '@regulars/domain/contract';
import { PromotionsScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { joinLoadables } from '../../api/join-loadables';
import { submit } from '../../api/submit';
import { useQuery, useWholeList } from '../../api/use-query';
import { useNow } from '../../hooks/use-now';
import { useManualRefresh } from './use-manual-refresh';

const routes = {
  fields: ['name', 'description', 'category', 'promotionValue', 'startDate', 'endDate'],
} as const;

export function PromotionsPage(): ReactNode {
  const promotions = useWholeList(listPromotions, {});
  const settings = useQuery(getSettings, {});

  return (
    <PromotionsScreen
      catalog={joinLoadables(promotions.state, settings.state, (all, store) => ({
        promotions: all,
        store,
      }))}
      now={useNow()}
      onRetry={useManualRefresh(promotions, settings).onRefresh}
      onSave={(body, id) =>
        submit(
          () =>
            (id
              ? api.call(updatePromotion, { params: { id }, body })
              : api.call(createPromotion, { body })
            ).then(promotions.refresh),
          { routes },
        )
      }
      onActiveChange={(id, isActive) =>
        submit(() =>
          api
            .call(updatePromotion, { params: { id }, body: { isActive } })
            .then(promotions.refresh),
        )
      }
      onArchive={(id) =>
        submit(() => api.call(archivePromotion, { params: { id } }).then(promotions.refresh))
      }
    />
  );
}
