import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button, type ButtonProps } from '../../../primitives/Button/Button';

interface ActionButtonProps extends Pick<ButtonProps, 'icon' | 'tone' | 'variant' | 'children'> {
  onPress: () => Promise<SubmitResult<string>>;
}

/** A button that waits for its request, and says under it why that failed. */
export function ActionButton({ onPress, ...button }: ActionButtonProps): ReactNode {
  const action = useForm({ initialValues: {}, onSubmit: onPress });
  return (
    <>
      <Button
        variant="outline"
        size="lg"
        {...button}
        isPending={action.isPending}
        onPress={() => void action.submit()}
      />
      {action.errors.general && <Banner tone="critical">{action.errors.general}</Banner>}
    </>
  );
}
