import type { Page } from '@regulars/domain/pagination';
import type { TextContact } from '@regulars/domain/texts';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerSmsMessages } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Inline } from '../../../primitives/Inline/Inline';
import { SearchField } from '../../../primitives/SearchField/SearchField';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './SmsScreen.css';

export interface ContactSearch {
  /** A list has opened, so `matches` is needed, starting from an empty search. */
  onOpen: () => void;
  search: string;
  onSearchChange: (search: string) => void;
  /** The first matches. */
  matches: Loadable<Page<TextContact>>;
}

interface ContactListProps extends ContactSearch {
  children: (contact: TextContact) => ReactNode;
}

export function ContactList({
  search,
  onSearchChange,
  matches,
  children,
}: ContactListProps): ReactNode {
  const texts = useMessages(ownerSmsMessages);
  return (
    <Stack gap={2}>
      <SearchField
        label={texts.searchLabel}
        placeholder={texts.searchLabel}
        isLabelHidden
        value={search}
        onChange={onSearchChange}
      />
      <Loaded value={matches}>
        {({ items, total }) => (
          <>
            {total === 0 ? (
              <EmptyState size="sm" icon={SearchX} title={texts.noCustomersFound} />
            ) : (
              <Stack as="ul" gap={0}>
                {items.map((contact) => (
                  <Inline
                    as="li"
                    key={contact.id}
                    gap={3}
                    align="center"
                    justify="between"
                    isNoWrap
                    className={styles.row}
                  >
                    {children(contact)}
                  </Inline>
                ))}
              </Stack>
            )}
            {total > items.length && (
              <Text as="p" size="sm" tone="secondary" align="center">
                {texts.showingSome({ count: items.length, total })}
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
