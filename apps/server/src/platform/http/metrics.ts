import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { unauthorized } from '../errors';
import type { Services } from '../services';

const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Prometheus metrics at `/metrics`, for whoever holds `METRICS_TOKEN`. */
export function addMetrics(app: FastifyInstance, services: Services): void {
  const { config, secrets } = services;
  if (!config.METRICS_TOKEN) return;
  const expected = secrets.hash('metrics', `Bearer ${config.METRICS_TOKEN}`);

  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  addGauges(registry, services);
  const duration = new Histogram({
    name: 'regulars_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKETS,
    registers: [registry],
  });

  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    duration.observe(labels, elapsedTime / 1000);
    done();
  });
  app.get('/metrics', async ({ headers }, reply) => {
    // Comparing keyed hashes gives away nothing by its timing.
    if (secrets.hash('metrics', headers.authorization ?? '') !== expected) throw unauthorized();
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

function addGauges(registry: Registry, { database, events, clock }: Services): void {
  const registers = [registry];
  new Gauge({
    name: 'regulars_event_streams',
    help: 'Open live event streams',
    registers,
    collect() {
      this.set(events.count());
    },
  });
  new Gauge({
    name: 'regulars_jobs',
    help: 'Background jobs of all servers, by state. Absent while the database is unreachable',
    labelNames: ['state'],
    registers,
    async collect() {
      const [counts] = await Promise.allSettled([
        sql<Record<string, number>>`
          select count(*) filter (where failed_at is null and run_at <= ${clock.now()}) as due,
            count(failed_at) as failed
          from jobs`.execute(database.unscoped),
      ]);
      this.reset();
      if (counts.status === 'rejected') return;
      for (const [state, count] of Object.entries(counts.value.rows[0] ?? {})) {
        this.set({ state }, count);
      }
    },
  });
}
