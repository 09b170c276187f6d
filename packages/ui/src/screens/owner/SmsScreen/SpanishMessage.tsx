import { Languages, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { TextArea } from '../../../primitives/TextArea/TextArea';

export function SpanishMessage({
  value,
  onChange,
  ...field
}: FieldBinding<string | null | undefined>): ReactNode {
  const isShown = value != null;
  return (
    <Stack gap={2}>
      {isShown && (
        <TextArea
          {...field}
          label="In Spanish"
          lang="es"
          rows={3}
          description="For members who read Spanish. An á, í, ó or ú cuts each segment to 70 characters."
          value={value}
          onChange={onChange}
        />
      )}
      <Inline>
        <Button
          variant="ghost"
          size="sm"
          icon={isShown ? X : Languages}
          onPress={() => onChange(isShown ? null : '')}
        >
          {isShown ? 'Remove Spanish Wording' : 'Add Spanish Wording'}
        </Button>
      </Inline>
    </Stack>
  );
}
