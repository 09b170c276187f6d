import { formErrorsOf } from '@regulars/domain/errors';
import {
  adjustmentSchema,
  MAX_POINTS,
  type Adjustment,
  type Member,
} from '@regulars/domain/members';
import { formatNumber, formatPoints } from '@regulars/domain/points';
import { Diff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextField } from '../../../primitives/TextField/TextField';
import { useToast } from '../../../primitives/Toast/ToastProvider';

interface AdjustDialogProps {
  member: Member;
  onAdjust: (adjustment: Adjustment) => Promise<SubmitResult<keyof Adjustment>>;
  onClose: () => void;
}

interface Draft {
  direction: 'add' | 'remove';
  points: number | null;
  reason: string;
}

const DIRECTIONS = [
  { value: 'add', label: 'Add' },
  { value: 'remove', label: 'Take away' },
] as const;

const toAdjustment = ({ direction, points, reason }: Draft): Adjustment => ({
  points: (points ?? 0) * (direction === 'add' ? 1 : -1),
  reason,
});

export function AdjustDialog({ member, onAdjust, onClose }: AdjustDialogProps): ReactNode {
  const toast = useToast();
  const form = useForm<Draft>({
    initialValues: { direction: 'add', points: null, reason: '' },
    validate: (draft) => ({
      ...formErrorsOf(adjustmentSchema, toAdjustment(draft)),
      ...(!draft.points && { points: 'Enter a number of points' }),
    }),
    onSubmit: (draft) => onAdjust(toAdjustment(draft)),
    onSuccess: ({ direction, points }) =>
      toast({
        title: `${formatPoints(points ?? 0)} ${direction === 'add' ? 'added' : 'taken away'}`,
      }),
  });
  const { points } = toAdjustment(form.values);
  const balance = formatNumber(member.pointsBalance);

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={Diff}
      title="Adjust points"
      description="The change and your reason stay in the customer's history."
      submitLabel={form.values.direction === 'add' ? 'Add points' : 'Take away points'}
      pendingLabel="Saving..."
    >
      <RadioGroup
        label="Change"
        isLabelHidden
        orientation="horizontal"
        options={DIRECTIONS}
        {...form.field('direction')}
      />
      <NumberField
        label="Points"
        description={
          points
            ? `The balance goes from ${balance} to ${formatNumber(member.pointsBalance + points)}.`
            : `The balance is ${balance}.`
        }
        min={1}
        max={MAX_POINTS}
        isRequired
        {...form.field('points')}
      />
      <TextField
        label="Reason"
        placeholder="Forgot to check in on Tuesday"
        isRequired
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
