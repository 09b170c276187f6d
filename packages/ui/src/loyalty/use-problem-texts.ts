import { kioskProblemsMessages } from '../messages/en/kiosk-problems';
import { useMessages } from '../messages/use-messages';

type Problems = Partial<Record<string, string>>;

/** The domain's validators answer in English. This gives the same problems in the kiosk's language. */
export function useProblemTexts(): (problems: Problems) => Problems {
  const texts: Problems = useMessages(kioskProblemsMessages);
  const translations = new Map<string | undefined, string | undefined>(
    Object.entries(kioskProblemsMessages.texts).map(([key, english]) => [english, texts[key]]),
  );
  return (problems) =>
    Object.fromEntries(
      Object.entries(problems).map(([field, text]) => [field, translations.get(text) ?? text]),
    );
}
