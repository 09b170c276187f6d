import type { StoreSummary } from '@regulars/domain/stores';
import { useMemo, useState, type ReactNode } from 'react';
import { adminGroupsMessages } from '../../../messages/en/staff/admin-groups';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { createMatcher } from '../../../primitives/ComboBox/match-options';
import { Inline } from '../../../primitives/Inline/Inline';
import { SearchField } from '../../../primitives/SearchField/SearchField';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './GroupsScreen.css';

/** Checkboxes are drawn this many at a time, which keeps thousands of stores quick. */
const BATCH = 50;

interface StoreChecklistProps {
  stores: StoreSummary[];
  selectedIds: string[];
  onChange: (selectedIds: string[]) => void;
}

export function StoreChecklist({ stores, selectedIds, onChange }: StoreChecklistProps): ReactNode {
  const texts = useMessages(adminGroupsMessages);
  const [{ query, limit }, setSearch] = useState({ query: '', limit: BATCH });
  // Members come first, by the selection at opening, so that no row moves under the pointer.
  const [members] = useState(() => new Set(selectedIds));
  const match = useMemo(() => {
    const ordered = stores.toSorted(
      (a, b) => Number(members.has(b.id)) - Number(members.has(a.id)),
    );
    return createMatcher(
      ordered.map(({ id, name, subdomain }) => ({
        value: id,
        label: name,
        description: subdomain,
      })),
    );
  }, [stores, members]);
  const matches = match(query);
  const selected = new Set(selectedIds);

  return (
    <Stack gap={2}>
      <SearchField
        label={texts.searchStores}
        value={query}
        onChange={(text) => setSearch({ query: text, limit: BATCH })}
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.preventDefault();
        }}
      />
      <Inline gap={1}>
        <Text
          aria-live="polite"
          size="sm"
          tone="secondary"
          isTabular
          className={styles.selectedCount}
        >
          {texts.selectedCount({ count: selected.size, total: stores.length })}
        </Text>
        <Button
          variant="ghost"
          size="sm"
          onPress={() =>
            onChange([...new Set([...selectedIds, ...matches.map(({ value }) => value)])])
          }
        >
          {texts.selectAll}
        </Button>
        <Button
          variant="ghost"
          size="sm"
          onPress={() => {
            const found = new Set(matches.map(({ value }) => value));
            onChange(selectedIds.filter((id) => !found.has(id)));
          }}
        >
          {texts.deselectAll}
        </Button>
      </Inline>
      <div role="group" aria-label={texts.stores} className={styles.checklist}>
        {matches.slice(0, limit).map(({ value, label, description }) => (
          <Checkbox
            key={value}
            label={
              <>
                {label}{' '}
                <Text size="sm" tone="secondary">
                  {description}
                </Text>
              </>
            }
            isSelected={selected.has(value)}
            onChange={(isSelected) =>
              onChange(
                isSelected ? [...selectedIds, value] : selectedIds.filter((id) => id !== value),
              )
            }
          />
        ))}
        {matches.length === 0 && <Text tone="secondary">{texts.noStoresFound}</Text>}
        {matches.length > limit && (
          <Button
            variant="soft"
            size="sm"
            onPress={() => setSearch({ query, limit: limit + BATCH })}
          >
            {texts.showMoreLeft({ count: matches.length - limit })}
          </Button>
        )}
      </div>
    </Stack>
  );
}
