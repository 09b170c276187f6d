export { PASSWORD, type Shop, type SignedIn } from './accounts';
export { type Reply, type TestClient, urlOf } from './client';
export { isPostgres } from './databases';
export { TEST_START, type TestServer, useTestServer } from './test-server';
