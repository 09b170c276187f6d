import type { StoreSummary } from '@regulars/domain/stores';
import { useMemo, type ReactNode } from 'react';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { ComboBox } from '../../../primitives/ComboBox/ComboBox';
import { Link } from '../../../primitives/Link/Link';
import type { SelectOption } from '../../../primitives/OptionList/option';
import { useSource, type Source } from './deprecated-loaders';

interface StorePickerProps extends FieldBinding<string> {
  label: string;
  storeSource: Source<StoreSummary[]>;
  /** A store that is not offered. */
  exceptId?: string;
}

function toOption({ id, name, subdomain, isActive }: StoreSummary): SelectOption {
  return {
    value: id,
    label: name,
    description: isActive === false ? `${subdomain} (inactive)` : subdomain,
  };
}

export function StorePicker({ storeSource, exceptId, ...field }: StorePickerProps): ReactNode {
  const { value: stores, onRetry } = useSource(storeSource);
  const options = useMemo(
    () =>
      stores.status === 'ready'
        ? stores.data.filter(({ id }) => id !== exceptId).map(toOption)
        : [],
    [stores, exceptId],
  );
  const failure = stores.status === 'failed' ? stores.message : undefined;

  return (
    <ComboBox
      {...field}
      isRequired
      options={options}
      placeholder="Search by name or subdomain"
      emptyText={stores.status === 'loading' ? 'Loading stores...' : (failure ?? 'No stores found')}
      errorMessage={failure ?? field.errorMessage}
      description={failure && <Link onPress={onRetry}>Try Again</Link>}
    />
  );
}
