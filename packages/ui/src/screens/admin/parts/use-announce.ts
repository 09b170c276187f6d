import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useToast } from '../../../primitives/Toast/ToastProvider';

export type Announce = <Field extends string>(
  title: string,
  change: Promise<SubmitResult<Field>>,
) => Promise<SubmitResult<Field>>;

/** Confirms a change with a toast once it has been accepted. */
export function useAnnounce(): Announce {
  const showToast = useToast();
  return async (title, change) => {
    const result = await change;
    if (result.ok) showToast({ title });
    return result;
  };
}
