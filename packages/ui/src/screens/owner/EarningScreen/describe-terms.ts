import type { EarningTerms } from '@regulars/domain/points';
import { formatMinutes, formatSchedule } from '../../../loyalty/Standing/format-schedule';
import type { StaffFormat } from '../../../loyalty/use-staff-format';
import type { OwnerEarningTexts } from '../../../messages/en/staff/owner-earning';

/** The rules, said back in one sentence. */
export function describeTerms(
  terms: EarningTerms,
  texts: OwnerEarningTexts,
  format: StaffFormat,
): string {
  const {
    mode,
    pointsPerVisit,
    pointsPerDollar,
    minSpend,
    cooldownMinutes,
    itemBonuses,
    bonuses,
    tiers,
  } = terms;
  const list = new Intl.ListFormat(format.locale);
  const isByVisit = mode === 'visit';
  const base = isByVisit
    ? texts.pointsPerVisit({ pointsPerVisit })
    : format.earnRate(pointsPerDollar);
  const boosts = [
    ...bonuses.map((bonus) =>
      texts.bonusTerm({
        multiplier: bonus.multiplier,
        schedule: formatSchedule(bonus, format.locale),
        detail: (bonus.startDate ?? bonus.endDate) ? texts.withinItsDates : '',
      }),
    ),
    ...tiers.map(({ name, minSpend: spend, multiplier }) =>
      texts.tierTerm({ multiplier, name, amount: format.money(spend) }),
    ),
  ];
  const clauses = [
    texts.membersEarn({
      base,
      detail: minSpend > 0 ? texts.minimumTerm({ amount: format.money(minSpend) }) : '',
    }),
    isByVisit &&
      cooldownMinutes > 0 &&
      texts.cooldownTerm({ minutes: formatMinutes(cooldownMinutes, format.locale) }),
    boosts.length > 0 && texts.withMultipliers({ list: list.format(boosts) }),
    itemBonuses.length > 0 &&
      texts.plusItems({
        list: list.format(
          itemBonuses.map(({ category, points }) =>
            texts.pointsForEachItem({ count: points, category }),
          ),
        ),
      }),
  ];
  return `${clauses.filter(Boolean).join(', ')}.`;
}
