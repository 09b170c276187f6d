import type { ReactNode } from 'react';
import { AmountStep } from './AmountStep';
import { EnrollStep } from './EnrollStep';
import { SearchStep } from './SearchStep';
import type { AwardFlow } from './use-award-flow';

export function AwardSteps({ flow }: { flow: AwardFlow }): ReactNode {
  const { step } = flow;
  if (!step) return null;
  const close = (): void => flow.close(step);

  switch (step.name) {
    case 'search':
      return (
        <SearchStep
          isQueueing={flow.isQueueing}
          onFound={flow.askAmount}
          onEnroll={flow.enroll}
          onClose={close}
        />
      );
    case 'enroll':
      return <EnrollStep phone={step.phone} onEnrolled={flow.askAmount} onClose={close} />;
    case 'amount':
      return (
        <AmountStep
          key={step.idempotencyKey}
          customer={step.customer}
          onAward={(draft) => flow.award(step, draft)}
          onClose={close}
        />
      );
  }
}
