import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { adminPartsMessages } from '../../../messages/en/staff/admin-parts';
import { useMessages } from '../../../messages/use-messages';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { useToast } from '../../../primitives/Toast/ToastProvider';
import * as styles from './ViewAsOwnerButton.css';

interface ViewAsOwnerButtonProps {
  store: { id: string; name: string; isActive: boolean };
  onView: (storeId: string) => Promise<SubmitResult>;
}

export function ViewAsOwnerButton({ store, onView }: ViewAsOwnerButtonProps): ReactNode {
  const texts = useMessages(adminPartsMessages);
  const toast = useToast();
  const viewing = useForm({
    initialValues: {},
    onSubmit: () => onView(store.id),
    onFailure: ({ general }) =>
      toast({
        tone: 'critical',
        title: texts.couldNotOpen({ name: store.name }),
        description: general,
      }),
  });
  return (
    <Button
      size="sm"
      variant="outline"
      icon={Eye}
      className={styles.unbroken}
      aria-description={store.name}
      isDisabled={!store.isActive}
      isPending={viewing.isPending}
      onPress={() => void viewing.submit()}
    >
      {texts.viewAsOwner}
    </Button>
  );
}
