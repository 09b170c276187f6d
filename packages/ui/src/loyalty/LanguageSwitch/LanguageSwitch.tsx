import type { Language } from '@regulars/domain/customers';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocale } from '../../messages/language-context';
import { Button } from '../../primitives/Button/Button';

const NAMES: Record<Language, string> = { en: 'English', es: 'Español' };

/** Names the other language in that language, for someone who cannot read this one. */
export function LanguageSwitch({
  onChange,
}: {
  onChange: (language: Language) => void;
}): ReactNode {
  const other = useLocale().startsWith('es') ? 'en' : 'es';
  return (
    <Button variant="ghost" size="sm" icon={Languages} onPress={() => onChange(other)}>
      <span lang={other}>{NAMES[other]}</span>
    </Button>
  );
}
