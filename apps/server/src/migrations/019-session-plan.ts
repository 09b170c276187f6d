// With a few hundred accounts, the planner would rather hash them all on every call than look one up.
export const sessionPlan = `
  alter function find_session set enable_seqscan = off;
`;
