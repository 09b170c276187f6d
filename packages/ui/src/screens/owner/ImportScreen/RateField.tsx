import type { ReactNode } from 'react';
import { ownerImportMessages } from '../../../messages/en/staff/owner-import';
import { useMessages } from '../../../messages/use-messages';
import { Form } from '../../../patterns/Form/Form';
import { useForm } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import * as styles from './ImportScreen.css';

interface RateFieldProps {
  rate: number | undefined;
  onChange: (rate: number) => void;
}

/** Applied when it is left or submitted, since each change sends the whole file again. */
export function RateField({ rate, onChange }: RateFieldProps): ReactNode {
  const texts = useMessages(ownerImportMessages);
  const form = useForm<{ rate: number | null }>({
    initialValues: { rate: rate ?? null },
    validate: (values) => (values.rate === null ? { rate: texts.needsYourAnswer } : {}),
    onSubmit: (values) => {
      if (values.rate !== null && values.rate !== rate) onChange(values.rate);
      return Promise.resolve({ ok: true });
    },
  });
  return (
    <Form form={form} className={styles.rate}>
      <NumberField
        {...form.field('rate')}
        label={texts.pointsForEachDollar}
        min={0.01}
        max={10_000}
        step={0.01}
        onBlur={() => {
          if (form.values.rate) void form.submit();
        }}
        suffix={
          <Button type="submit" variant="soft" size="sm">
            {texts.apply}
          </Button>
        }
      />
    </Form>
  );
}
