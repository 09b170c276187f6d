import { addDays, atHour } from '@regulars/domain/time';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { seededRandom } from '../../demo/random';
import { isPostgres, useTestServer } from '../../testing';
import { useCounters } from '../../testing/counter';
import { emptyModel, passMidnight, pointsOn } from '../../testing/model/model';
import { randomStep } from '../../testing/model/random-step';
import { openRealShop } from '../../testing/model/real-shop';
import { apply } from '../../testing/model/steps';

const server = useTestServer();
const openCounter = useCounters(server);

// To explore further: MODEL_SEEDS=50 npx vitest run --project server-postgres model.test
const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 2) }, (_, index) => index + 1);
const STEPS = 300;
const TIMEOUT = 180_000;

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

const visiblePartOf = ({ people, redemptions }) => ({
  balances: Object.fromEntries(
    Object.entries(people).map(([name, { balance }]) => [name, balance]),
  ),
  statuses: Object.fromEntries(
    Object.entries(redemptions)
      .filter(([, { isHidden }]) => !isHidden)
      .map(([name, { status }]) => [name, status]),
  ),
});

/** The points tell which of two sales at once started the cooldown, as no balance does. */
function fitsNext(model, { step, answer }) {
  if (apply(model, step) !== (answer !== undefined)) return false;
  if (step.do !== 'buy' || !answer) return true;
  return pointsOn(model, model.orders[step.id]) === answer.body.pointsAwarded;
}

/** Every state that taking the steps one at a time, in some order, could give these results from. */
function explain(models, results, seen) {
  const explanations = [];
  for (const before of models) {
    for (const order of permutations(results)) {
      const model = structuredClone(before);
      const fits =
        order.every((result) => fitsNext(model, result)) &&
        isDeepStrictEqual(visiblePartOf(model), seen);
      if (fits && !explanations.some((each) => isDeepStrictEqual(each, model))) {
        explanations.push(model);
      }
    }
  }
  return explanations;
}

async function play(seed, atOnce, locations = 1, mode = 'flat') {
  const random = seededRandom(seed);
  const shop = await openRealShop(server, openCounter, { locations, mode });
  const accepted = [];
  let models = [emptyModel(mode)];

  async function take(step, isDoubled) {
    const replies = await Promise.all((isDoubled ? [step, step] : [step]).map(shop.send));
    for (const { status } of replies) expect(status, JSON.stringify(step)).toBeLessThan(500);
    const [answer, ...others] = replies.filter(({ status }) => status === 200);
    for (const other of others) expect(other.body).toEqual(answer.body);
    if (answer && isKeyed(step)) accepted.push({ step, answer });
    return { step, answer };
  }

  for (let count = 0; count < STEPS; count += atOnce) {
    if (random.chance(0.08 * atOnce)) {
      for (let days = random.pick([1, 1, 9, 21]); days > 0; days--) models.forEach(passMidnight);
      await server.travelTo(
        atHour(addDays('2026-06-15', models[0].day), 12, 'America/Los_Angeles'),
      );
    }
    const steps = Array.from({ length: atOnce }, (_, index) =>
      randomStep(models[0], random, `step${count + index}`, locations),
    );
    if (accepted.length > 0 && random.chance(0.1 * atOnce)) {
      const { step, answer } = random.pick(accepted);
      expect((await shop.send(step)).body).toEqual(answer.body);
    }
    const results = await Promise.all(
      steps.map((step) => take(step, atOnce > 1 && isKeyed(step) && random.chance(0.2))),
    );

    const seen = { balances: await shop.balances(), statuses: await shop.statuses() };
    const before = models[0];
    models = explain(models, results, seen);
    if (models.length === 0) {
      expect.fail(`No order of the steps explains ${JSON.stringify({ results, seen, before })}`);
    }
  }
  const kinds = new Set(accepted.map(({ step }) => step.do));
  expect([...kinds]).toEqual(
    expect.arrayContaining(['buy', 'redeem', 'setStatus', 'refund', 'merge']),
  );
  expect(models[0].lapses).not.toEqual([]);
}

function isKeyed(step) {
  return step.do !== 'checkIn' && step.do !== 'runExpiry';
}

test.each(SEEDS)('random steps agree with the model, seed %d', (seed) => play(seed, 1), TIMEOUT);

test.runIf(isPostgres).each(SEEDS)(
  'steps sent four at once agree with the model in some order, seed %d',
  (seed) => play(seed, 4),
  TIMEOUT,
);

test.each(SEEDS)(
  'steps at three locations agree with the model, four at once on PostgreSQL, seed %d',
  (seed) => play(seed, isPostgres ? 4 : 1, 3),
  TIMEOUT,
);

test.each(SEEDS.map((seed) => [seed % 2 ? 'spend' : 'visit', seed]))(
  'with every earning rule on, by %s, two locations agree with the model, seed %d',
  (mode, seed) => play(seed, isPostgres ? 4 : 1, 2, mode),
  TIMEOUT,
);
