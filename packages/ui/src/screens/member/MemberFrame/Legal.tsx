import type { Storefront } from '@regulars/domain/members';
import type { ReactNode } from 'react';
import { privacyPolicy, terms } from '../../../loyalty/Standing/legal-texts';
import { kioskLegalMessages } from '../../../messages/en/kiosk-legal';
import { useLocale } from '../../../messages/language-context';
import { useMessages } from '../../../messages/use-messages';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './MemberFrame.css';

export function Legal({ store }: { store: Storefront }): ReactNode {
  const texts = useMessages(kioskLegalMessages);
  const locale = useLocale();
  return (
    <div>
      {[terms(store, texts, locale), privacyPolicy(store, texts)].map(({ title, sections }) => (
        <details key={title}>
          <summary className={styles.legalTitle}>{title}</summary>
          <Stack gap={2}>
            {sections.map(([heading, body]) => (
              <Text key={heading} as="p" size="sm" tone="secondary">
                <strong>{heading}.</strong> {body}
              </Text>
            ))}
          </Stack>
        </details>
      ))}
    </div>
  );
}
