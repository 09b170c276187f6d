import { run } from '../../../../scripts/lib/run';

export default function buildApp(): void {
  run('tsx', ['scripts/build-app.ts']);
}
