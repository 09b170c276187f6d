import type { Page } from '@regulars/domain/pagination';
import type { LedgerEntry } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { kioskHistoryMessages } from '../../../messages/en/kiosk-history';
import { memberCardMessages } from '../../../messages/en/member-card';
import { useFormat } from '../../../messages/use-format';
import { useMessages } from '../../../messages/use-messages';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Section } from '../../../patterns/Section/Section';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { ActionButton } from '../MemberFrame/ActionButton';
import { Row } from './Row';

export interface HistoryProps {
  /** The newest entries so far. Missing until they are asked for. */
  entries?: Page<LedgerEntry>;
  onLoadMore: () => Promise<SubmitResult>;
}

export function History({ entries, onLoadMore }: HistoryProps): ReactNode {
  const texts = useMessages(memberCardMessages);
  const historyTexts = useMessages(kioskHistoryMessages);
  const format = useFormat();
  return (
    <Section title={texts.history}>
      {entries?.total === 0 && <Text tone="secondary">{historyTexts.noPoints}</Text>}
      {!!entries?.total && (
        <Stack as="ul" gap={0}>
          {entries.items.map(({ id, kind, rewardName, amount, points, createdAt }) => (
            <Row
              key={id}
              title={[historyTexts[kind], rewardName ?? (amount && format.money(amount))]
                .filter(Boolean)
                .join(' · ')}
              detail={format.dateTime(createdAt)}
            >
              <Text weight="bold" tone={points > 0 ? 'positive' : 'neutral'} isTabular>
                {format.signed(points)}
              </Text>
            </Row>
          ))}
        </Stack>
      )}
      {(!entries || entries.items.length < entries.total) && (
        <ActionButton onPress={onLoadMore}>{entries ? texts.more : texts.showHistory}</ActionButton>
      )}
    </Section>
  );
}
