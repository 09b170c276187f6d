import type { Connection } from '@regulars/domain/connections';
import { formatRelativeTime } from '@regulars/domain/time';
import { useState, type ReactNode } from 'react';
import { CopyButton } from '../../patterns/CopyButton/CopyButton';
import type { SubmitResult } from '../../patterns/Form/submit-result';
import { useForm } from '../../patterns/Form/use-form';
import { SecretField } from '../../patterns/SecretField/SecretField';
import { Badge } from '../../primitives/Badge/Badge';
import { Banner } from '../../primitives/Banner/Banner';
import { Button } from '../../primitives/Button/Button';
import { Inline } from '../../primitives/Inline/Inline';
import { Stack } from '../../primitives/Stack/Stack';
import { Text } from '../../primitives/Text/Text';
import { TextField } from '../../primitives/TextField/TextField';
import type { Tone } from '../../theme/tones';
import * as styles from './ConnectionsPanel.css';

const STATES: Record<Connection['state'], { label: string; tone: Tone }> = {
  off: { label: 'Not connected', tone: 'neutral' },
  incomplete: { label: 'Needs setup', tone: 'caution' },
  untested: { label: 'Not tried yet', tone: 'neutral' },
  working: { label: 'Working', tone: 'positive' },
  failing: { label: 'Not working', tone: 'critical' },
};

interface ConnectionRowProps {
  name: string;
  connection: Omit<Connection, 'service'>;
  onTest: () => Promise<SubmitResult>;
  now: Date;
  children?: ReactNode;
}

export function ConnectionRow({
  name,
  connection,
  onTest,
  now,
  children,
}: ConnectionRowProps): ReactNode {
  const { state, summary, lastSuccessAt, lastError, webhook } = connection;
  const [wasTested, setWasTested] = useState(false);
  const test = useForm({
    initialValues: {},
    onSubmit: onTest,
    onSuccess: () => setWasTested(true),
  });
  const isSetUp = state !== 'off' && state !== 'incomplete';
  const hasPassed = wasTested && state === 'working' && !test.isPending && !test.errors.general;
  const ago = (moment: string): string => formatRelativeTime(moment, now).toLowerCase();

  return (
    <Stack as="li" gap={3} className={styles.connection}>
      <Inline gap={3} align="start">
        <Stack gap={1} className={styles.about}>
          <Inline gap={2} align="center">
            <Text weight="semibold">{name}</Text>
            <Badge tone={STATES[state].tone} size="sm" hasDot>
              {STATES[state].label}
            </Badge>
          </Inline>
          <Text as="p" size="sm" tone="secondary">
            {summary}
          </Text>
          {isSetUp && (
            <Text as="p" size="xs" tone="muted">
              Last success: {lastSuccessAt ? ago(lastSuccessAt) : 'never'}
              {lastError &&
                state !== 'failing' &&
                `. Last error, ${ago(lastError.at)}: ${lastError.message}`}
            </Text>
          )}
        </Stack>
        {isSetUp && (
          <Button
            variant="outline"
            size="sm"
            aria-label={`Test connection to ${name}`}
            isPending={test.isPending}
            onPress={() => void test.submit()}
          >
            Test connection
          </Button>
        )}
      </Inline>
      {hasPassed && <Banner tone="positive">{name} answered. The connection works.</Banner>}
      {test.errors.general && <Banner tone="critical">{test.errors.general}</Banner>}
      {state === 'failing' && lastError && (
        <Banner tone="critical" title={`Last error, ${ago(lastError.at)}`}>
          {lastError.message}
        </Banner>
      )}
      {webhook && <WebhookSetup {...webhook} />}
      {children}
    </Stack>
  );
}

function WebhookSetup({ url, header, secret }: NonNullable<Connection['webhook']>): ReactNode {
  return (
    <details>
      <summary className={styles.disclosure}>Get replies instantly</summary>
      <Stack gap={3} className={styles.webhook}>
        <Text as="p" size="sm" tone="secondary">
          Replies are fetched twice a minute. For no delay, add a HighLevel workflow with the
          trigger Customer Replied and a webhook to this address.
        </Text>
        <TextField
          label="Webhook address"
          value={url}
          isReadOnly
          suffix={<CopyButton value={url} label="Copy webhook address" size="sm" />}
        />
        <SecretField label={`Header ${header}`} value={secret} />
      </Stack>
    </details>
  );
}
