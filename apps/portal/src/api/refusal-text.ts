import { HttpError } from '@regulars/api-client';
import type { RefusalTexts } from '@regulars/ui/member';

/** A refusal that a customer may meet, in their language. It goes by the code, never by the server's English. */
export function refusalText(error: unknown, texts: RefusalTexts): string | undefined {
  if (!(error instanceof HttpError)) return undefined;
  const { needed, balance }: Record<string, unknown> = { ...(error.body as object) };
  const byCode: Partial<Record<string, string>> = {
    insufficient_points: texts.insufficientPoints({
      needed: Number(needed),
      balance: Number(balance),
    }),
    daily_limit_reached: texts.dailyLimit,
    reward_inactive: texts.rewardInactive,
    invalid_referral_code: texts.invalidReferralCode,
    invalid_birthday: texts.invalidBirthday,
    too_many_lookups: texts.tooManyLookups,
    code_required: texts.codeRequired,
    invalid_code: texts.invalidCode,
    too_many_codes: texts.tooManyCodes,
    login_throttled: texts.tooManyCodes,
    page_off: texts.noTexts,
    store_inactive: texts.storeInactive,
  };
  return byCode[error.code ?? ''];
}
