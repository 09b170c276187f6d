import type { FieldBaseProps } from './Field';

/** Separates what `Field` takes from what its control takes. */
export function splitFieldProps<Props extends FieldBaseProps>(
  props: Props,
): [FieldBaseProps, Omit<Props, keyof FieldBaseProps>] {
  const {
    label,
    isLabelHidden,
    description,
    errorMessage,
    isInvalid,
    isRequired,
    isDisabled,
    id,
    className,
    style,
    ...rest
  } = props;
  return [
    {
      label,
      isLabelHidden,
      description,
      errorMessage,
      isInvalid,
      isRequired,
      isDisabled,
      id,
      className,
      style,
    },
    rest,
  ];
}
