import type { SpanishWording } from '@regulars/domain/customers';
import { Languages, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerOffersMessages } from '../../../messages/en/staff/owner-offers';
import { useMessages } from '../../../messages/use-messages';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { TextField } from '../../../primitives/TextField/TextField';

export function SpanishFields({
  value,
  errorMessage,
  onChange,
}: FieldBinding<SpanishWording | null | undefined>): ReactNode {
  const texts = useMessages(ownerOffersMessages);
  return (
    <>
      {value && (
        <>
          <TextField
            label={texts.nameInSpanish}
            lang="es"
            autoComplete="off"
            autoFocus={value.name === ''}
            value={value.name}
            errorMessage={errorMessage}
            onChange={(name) => onChange({ ...value, name })}
          />
          <TextField
            label={texts.descriptionInSpanishOptional}
            lang="es"
            autoComplete="off"
            value={value.description ?? ''}
            onChange={(description) => onChange({ ...value, description })}
          />
        </>
      )}
      <Inline>
        <Button
          variant="ghost"
          size="sm"
          icon={value ? X : Languages}
          onPress={() => onChange(value ? null : { name: '' })}
        >
          {value ? texts.removeSpanishWording : texts.addSpanishWording}
        </Button>
      </Inline>
    </>
  );
}
