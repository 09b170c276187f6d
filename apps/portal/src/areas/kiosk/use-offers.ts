import { HttpError, isTransient, serverMessage } from '@regulars/api-client';
import {
  getCustomer,
  listCustomerPromotions,
  listCustomerRewards,
  redeemPromotion,
  redeemReward,
} from '@regulars/domain/contract';
import type { Customer } from '@regulars/domain/customers';
import { redeemRefusal } from '@regulars/domain/rewards';
import type { SubmitResult } from '@regulars/ui';
import type { PromotionOffers, RewardOffers } from '@regulars/ui/kiosk';
import { useEffect, useState } from 'react';
import { api } from '../../api/api';
import { refusal } from '../../api/submit';
import { useOnce } from '../../api/use-once';
import { useRefresh, useWholeList } from '../../api/use-query';
import { isGuest } from './saved-customer';
import type { Kiosk } from './use-kiosk';

const REWARDS_FAILED = 'Failed to load rewards. Please try again later.';
const REWARD_FAILED = 'Failed to redeem reward. Please try again.';
const PROMOTIONS_FAILED = 'Failed to load promotions. Please try again later.';
const PROMOTION_FAILED = 'Failed to redeem promotion. Please try again.';
const IDS_MISSING = 'Store ID or Customer ID is missing. Cannot load promotions.';

/** Other customers use up daily limits, and the cashier may decline a request. */
const OPEN_LIST_REFRESH_MS = 5000;

const WORDED_FOR_CUSTOMERS = /^(Insufficient points\.|You have already redeemed)/;

/** A refusal that customers expect stands alone. A Regulars server's other reasons follow `fallback`. */
function redeemFailure(error: unknown, { isRegulars }: Kiosk, fallback: string): SubmitResult {
  if (!(error instanceof HttpError) || isTransient(error)) return refusal(fallback);
  const isDailyLimit = error.status === 403 && /daily redemption limit/i.test(error.message);
  if (isDailyLimit || (isRegulars && WORDED_FOR_CUSTOMERS.test(error.message)))
    return refusal(error.message);
  const reason = isRegulars && serverMessage(error);
  return refusal(reason ? `${fallback} (${reason})` : fallback);
}

export function useRewards(kiosk: Kiosk, customer: Customer, isOpen: boolean): RewardOffers {
  const { storeId, storeSubdomain = '' } = kiosk;
  const customerId = customer.id;
  const input = storeId && !isGuest(customer) ? { params: { storeId, customerId } } : null;
  const rewards = useWholeList(listCustomerRewards, input, {
    failure: REWARDS_FAILED,
    refreshInterval: isOpen ? OPEN_LIST_REFRESH_MS : 0,
  });
  const once = useOnce();
  const refresh = useRefresh();
  const [sentIds] = useState(() => new Set<string>());
  const { refresh: refreshRewards } = rewards;

  useEffect(() => {
    if (isOpen) void refreshRewards();
  }, [isOpen, refreshRewards]);

  async function redeem(rewardId: string, giftId?: string): Promise<SubmitResult> {
    try {
      const body = { customerId, rewardId, giftId, storeSubdomain };
      await once(giftId ?? rewardId, (key) => api.call(redeemReward, { body }, key));
      return { ok: true };
    } catch (error) {
      return redeemFailure(error, kiosk, REWARD_FAILED);
    } finally {
      void refresh(getCustomer, listCustomerRewards);
    }
  }

  return {
    list: input ? rewards.state : { status: 'failed', message: REWARDS_FAILED },
    onRetry: () => void refreshRewards(),
    async onRedeem(reward) {
      // A retry goes to the server regardless: the points may be gone because the first try worked.
      const reason = sentIds.has(reward.id)
        ? undefined
        : redeemRefusal(reward, customer.pointsBalance);
      if (reason) return refusal(reason);
      sentIds.add(reward.id);
      return redeem(reward.id);
    },
    onRedeemGift: ({ id, rewardId }) => redeem(rewardId, id),
  };
}

export function usePromotions(kiosk: Kiosk, customer: Customer, isOpen: boolean): PromotionOffers {
  const { storeId = '' } = kiosk;
  const customerId = customer.id;
  const hasIds = storeId !== '' && !isGuest(customer);
  const input = hasIds && isOpen ? { params: { storeId }, query: { customerId } } : null;
  const promotions = useWholeList(listCustomerPromotions, input, { failure: PROMOTIONS_FAILED });
  const once = useOnce();
  const [redeemedIds, setRedeemedIds] = useState<string[]>([]);
  const { state } = promotions;

  const list: PromotionOffers['list'] =
    state.status === 'ready'
      ? {
          ...state,
          data: state.data.map((offer) =>
            redeemedIds.includes(offer.id) ? { ...offer, alreadyRedeemed: true } : offer,
          ),
        }
      : state;

  return {
    list: hasIds ? list : { status: 'failed', message: IDS_MISSING },
    onRetry: () => void promotions.refresh(),
    async onRedeem({ id }) {
      try {
        await once(id, (key) =>
          api.call(redeemPromotion, { params: { id }, body: { customerId, storeId } }, key),
        );
        setRedeemedIds((ids) => [...ids, id]);
        return { ok: true };
      } catch (error) {
        void promotions.refresh();
        return redeemFailure(error, kiosk, PROMOTION_FAILED);
      }
    },
  };
}
