import { Languages, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerSmsMessages } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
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
  const texts = useMessages(ownerSmsMessages);
  const isShown = value != null;
  return (
    <Stack gap={2}>
      {isShown && (
        <TextArea
          {...field}
          label={texts.inSpanish}
          lang="es"
          rows={3}
          description={texts.inSpanishDescription}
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
          {isShown ? texts.removeSpanishWording : texts.addSpanishWording}
        </Button>
      </Inline>
    </Stack>
  );
}
