import { createContext, use, useState, type ReactNode } from 'react';
import type { FormStatus } from '../Form/use-form';

export interface RecordNotice {
  /** Says what became of the dialog's record. */
  banner?: ReactNode;
  /** The dialog's main action would no longer do what the dialog says. */
  isBlocked: boolean;
}

const NO_NOTICE: RecordNotice = { isBlocked: false };

export const RecordNoticeContext = createContext(NO_NOTICE);

/** What the nearest `OpenRecord` has to tell a dialog that submits `form`. */
export function useRecordNotice(form: FormStatus): RecordNotice & { isErrorExplained: boolean } {
  const current = use(RecordNoticeContext);
  const [settled, setSettled] = useState(current);
  const [explainedFailure, setExplainedFailure] = useState(0);
  // The dialog's own write changes the record too, and that is no news.
  if (!form.isPending && settled !== current) setSettled(current);
  const notice = form.isPending ? settled : current;
  if (notice.isBlocked && explainedFailure !== form.failureCount) {
    setExplainedFailure(form.failureCount);
  }
  return { ...notice, isErrorExplained: explainedFailure === form.failureCount };
}
