import { measureText } from '@regulars/domain/texts';
import { Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ownerSmsMessages, type OwnerSmsTexts } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';

const insertsIn = (texts: OwnerSmsTexts): [label: string, placeholder: string][] => [
  [texts.firstName, '{name}'],
  [texts.points, '{points}'],
];

interface MessageFieldProps extends FieldBinding<string> {
  /** The whole text as it will arrive, which is what carriers measure. */
  composed?: string;
}

export function MessageField({ composed = '', ...field }: MessageFieldProps): ReactNode {
  const texts = useMessages(ownerSmsMessages);
  const input = useRef<HTMLTextAreaElement>(null);
  const { segments, encoding } = measureText(composed);

  function insert(placeholder: string): void {
    const { value, onChange } = field;
    const start = input.current?.selectionStart ?? value.length;
    const end = input.current?.selectionEnd ?? value.length;
    // The caret can only be placed once the new text is in the field.
    flushSync(() => onChange(value.slice(0, start) + placeholder + value.slice(end)));
    input.current?.focus();
    input.current?.setSelectionRange(start + placeholder.length, start + placeholder.length);
  }

  return (
    <Stack gap={2}>
      <TextArea
        {...field}
        ref={input}
        label={texts.message}
        rows={4}
        placeholder={texts.messagePlaceholder}
      />
      <Inline gap={2} justify="between" align="center">
        <Inline gap={2}>
          {insertsIn(texts).map(([label, placeholder]) => (
            <Button
              key={placeholder}
              variant="soft"
              tone="neutral"
              size="sm"
              icon={Plus}
              aria-label={texts.insert({ label: label.toLowerCase() })}
              onPress={() => insert(placeholder)}
            >
              {label}
            </Button>
          ))}
        </Inline>
        <Text size="sm" tone="secondary" isTabular>
          {texts.characterCount({ count: Array.from(composed).length })} ·{' '}
          {texts.segmentCount({ segments })}
        </Text>
      </Inline>
      {encoding === 'unicode' && segments > 1 && (
        <Text as="p" size="sm" tone="caution">
          {texts.specialCharacterNote}
        </Text>
      )}
    </Stack>
  );
}
