import { Button, Checkbox, NumberField, Select, Stack } from '@regulars/ui';
import type { ReactNode } from 'react';
import {
  useController,
  useForm,
  type FieldPath,
  type FieldValues,
  type UseControllerProps,
  type ControllerRenderProps,
} from 'react-hook-form';

type Binding<Values extends FieldValues, Name extends FieldPath<Values>> = Omit<
  ControllerRenderProps<Values, Name>,
  'ref'
> & {
  inputRef: ControllerRenderProps['ref'];
  errorMessage: string | undefined;
};

/** Connects any Regulars field to React Hook Form. */
function useField<Values extends FieldValues, Name extends FieldPath<Values>>(
  options: UseControllerProps<Values, Name>,
): Binding<Values, Name> {
  const {
    field: { ref, ...field },
    fieldState,
  } = useController(options);
  return { ...field, inputRef: ref, errorMessage: fieldState.error?.message };
}

interface Answers {
  size: 'large' | '';
  cups: number | null;
  agrees: boolean;
}

export function JoinForm({ onJoin }: { onJoin: (answers: Answers) => void }): ReactNode {
  const { control, handleSubmit } = useForm<Answers>({
    mode: 'onTouched',
    defaultValues: { size: '', cups: 1, agrees: false },
  });
  const size = useField({ control, name: 'size', rules: { required: 'Choose a size' } });
  const cups = useField({
    control,
    name: 'cups',
    rules: { validate: (value) => !Number.isNaN(value) },
  });
  const { value: agrees, ...terms } = useField({
    control,
    name: 'agrees',
    rules: { required: 'Agree to the terms' },
  });

  return (
    <form noValidate onSubmit={(event) => void handleSubmit((answers) => onJoin(answers))(event)}>
      <Stack>
        <Select {...size} label="Size" options={[{ value: 'large', label: 'Large' }]} />
        <NumberField {...cups} label="Cups" max={10} />
        <Checkbox {...terms} isSelected={agrees} label="I agree" />
        <Button type="submit">Join</Button>
      </Stack>
    </form>
  );
}
