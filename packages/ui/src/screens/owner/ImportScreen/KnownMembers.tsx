import type { ImportOptions } from '@regulars/domain/imports';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';

const CHOICES = [
  { value: 'skip', label: 'Leave their points alone' },
  {
    value: 'add',
    label: 'Add the file’s points to theirs',
    description: 'An amount that an import has already given someone is not given again.',
  },
  {
    value: 'set',
    label: 'Set their balance to the file’s',
    description: 'Anyone with an empty cell keeps their balance.',
  },
] as const;

interface KnownMembersProps {
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

export function KnownMembers({ options, onChange }: KnownMembersProps): ReactNode {
  return (
    <Section
      title="People you already have"
      description="Square keeps people in one file and balances in another. Import one, then add the other."
    >
      <Card>
        <Stack gap={5}>
          <RadioGroup
            label="Their points"
            options={CHOICES}
            value={options.knownMembers ?? 'skip'}
            onChange={(knownMembers) => onChange({ ...options, knownMembers })}
          />
          <Checkbox
            label="Fill in names and birthdays that are missing"
            isSelected={options.fillBlanks ?? false}
            onChange={(fillBlanks) => onChange({ ...options, fillBlanks })}
          />
        </Stack>
      </Card>
    </Section>
  );
}
