import type { ReactNode } from 'react';
import { errorStateMessages } from '../../../messages/en/error-state';
import { memberSignInMessages } from '../../../messages/en/member-sign-in';
import { refusalsMessages } from '../../../messages/en/refusals';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Greeting } from '../MemberFrame/Greeting';
import { MemberFrame, type MemberScreenProps } from '../MemberFrame/MemberFrame';

export interface ClosedScreenProps extends Partial<MemberScreenProps> {
  /** `off`: the store cannot text codes, or is not active. `missing`: no store has the address. */
  reason: 'off' | 'missing' | 'failed';
  onRetry: () => void;
}

/** Why a member's page cannot be shown. */
export function ClosedScreen({ reason, onRetry, ...frame }: ClosedScreenProps): ReactNode {
  const texts = useMessages(memberSignInMessages);
  const errorTexts = useMessages(errorStateMessages);
  const refusals = useMessages(refusalsMessages);
  const words = {
    off: { title: texts.offTitle, line: texts.offLine },
    missing: { title: texts.missingTitle, line: texts.missingLine },
    failed: { title: errorTexts.title, line: refusals.offline },
  };
  return (
    <MemberFrame {...frame} face={<Greeting {...words[reason]} />}>
      {reason === 'failed' && (
        <Button size="lg" onPress={onRetry}>
          {errorTexts.retry}
        </Button>
      )}
    </MemberFrame>
  );
}
