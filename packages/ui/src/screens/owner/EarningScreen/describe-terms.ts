import {
  formatEarnRate,
  formatMoney,
  formatPoints,
  type EarningTerms,
} from '@regulars/domain/points';
import { formatMinutes, formatSchedule } from '../../../loyalty/Standing/format-schedule';

const LOCALE = 'en-US';
const list = new Intl.ListFormat(LOCALE);

/** The rules, said back in one sentence. */
export function describeTerms(terms: EarningTerms): string {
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
  const isByVisit = mode === 'visit';
  const base = isByVisit
    ? `${formatPoints(pointsPerVisit)} per visit`
    : formatEarnRate(pointsPerDollar);
  const boosts = [
    ...bonuses.map(
      (bonus) =>
        `${bonus.multiplier}x on ${formatSchedule(bonus, LOCALE)}${(bonus.startDate ?? bonus.endDate) ? ' within its dates' : ''}`,
    ),
    ...tiers.map(
      ({ name, minSpend: spend, multiplier }) =>
        `${multiplier}x as ${name} from ${formatMoney(spend)} a year`,
    ),
  ];
  const clauses = [
    `Members earn ${base}${minSpend > 0 ? ` when they spend ${formatMoney(minSpend)} or more` : ''}`,
    isByVisit &&
      cooldownMinutes > 0 &&
      `at most once every ${formatMinutes(cooldownMinutes, LOCALE)}`,
    boosts.length > 0 && `with ${list.format(boosts)}`,
    itemBonuses.length > 0 &&
      `plus ${list.format(itemBonuses.map(({ category, points }) => `${formatPoints(points)} for each ${category} item`))}`,
  ];
  return `${clauses.filter(Boolean).join(', ')}.`;
}
