import type { Store } from '@regulars/domain/stores';
import { useToast } from '../../../primitives/Toast/ToastProvider';
import type { StoreActions } from './store-actions';

/** Returns a function that switches a store's status, says how it went, and offers Undo. */
export function useStoreStatus(
  onSetActive: StoreActions['onSetActive'],
  onChanged: (store: Store) => void,
): (store: Store) => Promise<void> {
  const showToast = useToast();

  return async function toggle(store) {
    const changed = { ...store, isActive: !store.isActive };
    const result = await onSetActive(store.id, changed.isActive);
    if (!result.ok) {
      showToast({
        tone: 'critical',
        title: `${store.name} was not changed`,
        description: result.errors.general,
      });
      return;
    }
    onChanged(changed);
    showToast(
      changed.isActive
        ? { title: `${store.name} activated` }
        : {
            tone: 'caution',
            title: `${store.name} deactivated`,
            description: 'Its staff are locked out.',
            action: { label: 'Undo', onPress: () => void toggle(changed) },
          },
    );
  };
}
