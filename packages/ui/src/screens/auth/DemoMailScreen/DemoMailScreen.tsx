import type { DemoMail } from '@regulars/domain/internal';
import { formatTime } from '@regulars/domain/time';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { AuthFrame } from '../LoginScreen/AuthFrame';

export interface DemoMailScreenProps {
  /** Newest first. */
  mail: Loadable<DemoMail[]>;
  onRetry: () => void;
  loginHref: string;
}

function Paragraph({ text }: { text: string }): ReactNode {
  const link = text.startsWith('http') && URL.canParse(text) ? new URL(text) : undefined;
  return (
    <Text as="p" size="sm">
      {link ? <Link href={link.pathname + link.search}>Open the link</Link> : text}
    </Text>
  );
}

/** What a demo would have mailed. */
export function DemoMailScreen({ mail, onRetry, loginHref }: DemoMailScreenProps): ReactNode {
  return (
    <AuthFrame
      title="Demo Mailbox"
      subtitle="The demo sends no email. It shows it here."
      pitch="Invitations and password links, as your team would get them."
    >
      <Loaded value={mail} onRetry={onRetry}>
        {(letters) =>
          letters.length === 0 ? (
            <EmptyState
              size="sm"
              icon={Inbox}
              title="No mail yet"
              description="Invite someone under Team, or ask for a password link."
            />
          ) : (
            letters.map(({ to, subject, text, sentAt }) => (
              <Card key={text} as="article">
                <Section title={subject} description={`To ${to}, ${formatTime(sentAt)}`}>
                  {text.split('\n\n').map((paragraph) => (
                    <Paragraph key={paragraph} text={paragraph} />
                  ))}
                </Section>
              </Card>
            ))
          )
        }
      </Loaded>
      <Text as="p" align="center">
        <Link href={loginHref}>Back to sign-in</Link>
      </Text>
    </AuthFrame>
  );
}
