import type { StoreGroup } from '@regulars/domain/stores';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { adminGroupsMessages } from '../../../messages/en/staff/admin-groups';
import { useMessages } from '../../../messages/use-messages';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { storeHref } from '../admin-paths';
import { CardAction } from '../parts/CardAction';
import { RecordCard } from '../parts/RecordCard';

const STORES_SHOWN = 3;

interface GroupCardProps {
  group: StoreGroup;
  onEdit: () => void;
  onDelete: () => void;
}

export function GroupCard({
  group: { name, stores },
  onEdit,
  onDelete,
}: GroupCardProps): ReactNode {
  const texts = useMessages(adminGroupsMessages);
  const more = stores.length - STORES_SHOWN;
  return (
    <RecordCard
      name={name}
      subtitle={texts.storeCount({ count: stores.length })}
      shape="square"
      tone="caution"
      actions={
        <>
          <CardAction icon={Pencil} label={texts.edit({ name })} onPress={onEdit} />
          <CardAction icon={Trash2} label={texts.delete({ name })} onPress={onDelete} />
        </>
      }
    >
      <Stack gap={2}>
        {stores.slice(0, STORES_SHOWN).map((store) => (
          <Text key={store.id} as="p" size="sm" isTruncated>
            <Link tone="neutral" href={storeHref(store.id)}>
              {store.name}
            </Link>
          </Text>
        ))}
        {more > 0 && (
          <Text as="p" size="sm" tone="secondary">
            {texts.andMore({ more })}
          </Text>
        )}
        {stores.length === 0 && (
          <Text as="p" size="sm" tone="secondary">
            {texts.noStoresHint}
          </Text>
        )}
      </Stack>
    </RecordCard>
  );
}
