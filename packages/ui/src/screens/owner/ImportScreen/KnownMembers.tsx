import type { ImportOptions } from '@regulars/domain/imports';
import type { ReactNode } from 'react';
import {
  ownerImportMessages,
  type OwnerImportTexts,
} from '../../../messages/en/staff/owner-import';
import { useMessages } from '../../../messages/use-messages';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import type { SelectOption } from '../../../primitives/OptionList/option';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';

const choicesIn = (texts: OwnerImportTexts): SelectOption<'skip' | 'add' | 'set'>[] => [
  { value: 'skip', label: texts.leaveTheirPointsAlone },
  {
    value: 'add',
    label: texts.addPoints,
    description: texts.addPointsDescription,
  },
  {
    value: 'set',
    label: texts.setPoints,
    description: texts.setPointsDescription,
  },
];

interface KnownMembersProps {
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

export function KnownMembers({ options, onChange }: KnownMembersProps): ReactNode {
  const texts = useMessages(ownerImportMessages);
  return (
    <Section title={texts.peopleYouAlreadyHave} description={texts.peopleYouAlreadyHaveDescription}>
      <Card>
        <Stack gap={5}>
          <RadioGroup
            label={texts.theirPoints}
            options={choicesIn(texts)}
            value={options.knownMembers ?? 'skip'}
            onChange={(knownMembers) => onChange({ ...options, knownMembers })}
          />
          <Checkbox
            label={texts.fillInDetails}
            isSelected={options.fillBlanks ?? false}
            onChange={(fillBlanks) => onChange({ ...options, fillBlanks })}
          />
        </Stack>
      </Card>
    </Section>
  );
}
