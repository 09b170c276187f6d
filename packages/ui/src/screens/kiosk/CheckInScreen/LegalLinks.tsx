import { useState, type ReactNode } from 'react';
import { kioskLegalMessages } from '../../../messages/en/kiosk-legal';
import { useLocale } from '../../../messages/language-context';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { KioskStore } from '../kiosk-store';
import * as styles from './CheckInScreen.css';
import { privacyPolicy, terms, type LegalText } from '../../../loyalty/Standing/legal-texts';

/** The links to the terms and the privacy policy, and the dialog that they open. */
export function LegalLinks({ store }: { store: KioskStore }): ReactNode {
  const texts = useMessages(kioskLegalMessages);
  const locale = useLocale();
  const [shown, setShown] = useState<LegalText>();
  const close = (): void => setShown(undefined);

  return (
    <Inline gap={6} justify="center">
      {[terms(store, texts, locale), privacyPolicy(store, texts)].map((text) => (
        <Link key={text.title} className={styles.legalLink} onPress={() => setShown(text)}>
          {text.title}
        </Link>
      ))}
      {shown && (
        <Dialog
          isOpen
          onOpenChange={close}
          title={shown.title}
          description={store.name}
          footer={<Button onPress={close}>{texts.close}</Button>}
        >
          <Stack gap={5}>
            {shown.sections.map(([heading, body]) => (
              <Stack key={heading} gap={1}>
                <Heading level={3} size="md">
                  {heading}
                </Heading>
                <Text as="p" tone="secondary">
                  {body}
                </Text>
              </Stack>
            ))}
          </Stack>
        </Dialog>
      )}
    </Inline>
  );
}
