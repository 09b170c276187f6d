import type { SetupProgress } from '@regulars/domain/reports';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../patterns/CopyButton/CopyButton';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { OWNER_PATHS } from '../owner-paths';
import * as styles from './SetupChecklist.css';

export interface SetupChecklistProps {
  progress: SetupProgress;
  /** The web address at which a tablet signs in as the kiosk. */
  kioskAddress: string;
  /** The web address at which cashiers sign in. */
  tillAddress: string;
  /** For a store that will never take some step, such as one without cashiers. */
  onHide: () => void;
}

interface Step {
  isDone: boolean;
  title: string;
  help: string;
  action: { label: string; href: string } | { label: string; copies: string };
}

function stepsOf({ progress, kioskAddress, tillAddress }: SetupChecklistProps): Step[] {
  return [
    {
      isDone: progress.hasReward,
      title: 'Create your first reward',
      help: 'Give people something to come back for.',
      action: { label: 'Create a reward', href: OWNER_PATHS.rewards },
    },
    {
      isDone: progress.hasCashier,
      title: 'Add a cashier',
      help: 'Each person at the till gets a sign-in of their own.',
      action: { label: 'Add a cashier', href: OWNER_PATHS.cashiers },
    },
    {
      isDone: progress.hasKiosk,
      title: 'Put a tablet on the counter',
      help: `On the tablet, open ${kioskAddress} and sign in, or pair it with a code from Team.`,
      action: { label: 'Copy kiosk address', copies: kioskAddress },
    },
    {
      isDone: progress.hasMember,
      title: 'Welcome your first member',
      help: 'People join at the kiosk. Switching programs? Bring everyone along, points included.',
      action: { label: 'Import a list', href: `${OWNER_PATHS.customers}/import` },
    },
    {
      isDone: progress.hasSale,
      title: 'Award points for a sale',
      help: `Your cashier signs in at ${tillAddress} and enters the amount.`,
      action: { label: 'Copy till address', copies: tillAddress },
    },
  ];
}

export function SetupChecklist(props: SetupChecklistProps): ReactNode {
  const steps = stepsOf(props);
  const next = steps.find((step) => !step.isDone);
  if (!next) return null;

  return (
    <Card>
      <Section
        title="Get ready to open"
        description={`${steps.filter((step) => step.isDone).length} of ${steps.length} steps done`}
        actions={
          <Button variant="ghost" size="sm" aria-label="Hide checklist" onPress={props.onHide}>
            Hide
          </Button>
        }
      >
        <Stack as="ol" gap={0}>
          {steps.map((step, index) => (
            <StepRow key={step.title} step={step} number={index + 1} isNext={step === next} />
          ))}
        </Stack>
      </Section>
    </Card>
  );
}

function StepRow({
  step,
  number,
  isNext,
}: {
  step: Step;
  number: number;
  isNext: boolean;
}): ReactNode {
  const { isDone, title, help, action } = step;
  return (
    <li className={styles.step}>
      <span className={styles.marker} data-done={isDone || undefined}>
        {isDone ? <Icon icon={Check} size="sm" label="Done" /> : number}
      </span>
      <div className={styles.words}>
        <Text as="p" weight="medium" tone={isDone ? 'muted' : 'primary'}>
          {title}
        </Text>
        {!isDone && (
          <Text as="p" size="sm" tone="secondary">
            {help}
          </Text>
        )}
      </div>
      {!isDone && (
        <div className={'href' in action ? styles.action : styles.copy}>
          {'href' in action ? (
            <Button size="sm" variant={isNext ? 'solid' : 'outline'} href={action.href}>
              {action.label}
            </Button>
          ) : (
            <CopyButton value={action.copies} label={action.label} />
          )}
        </div>
      )}
    </li>
  );
}
