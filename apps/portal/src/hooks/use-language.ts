import type { UiProviderProps } from '@regulars/ui';
import type { Language } from '@regulars/domain/customers';
import { useEffect } from 'react';
import useSWRImmutable from 'swr/immutable';

/** What a `UiProvider` needs for a language. Spanish is fetched when first wanted, and English stands until then. */
export function useLanguage(language: Language): Pick<UiProviderProps, 'locale' | 'messages'> {
  const { data } = useSWRImmutable(
    language === 'es' ? 'spanish' : null,
    async () => (await import('@regulars/ui/es')).messages,
  );
  const locale = data ? 'es-US' : 'en-US';
  useEffect(() => {
    document.documentElement.lang = locale.slice(0, 2);
    return () => void (document.documentElement.lang = 'en');
  }, [locale]);
  return { locale, messages: data };
}
