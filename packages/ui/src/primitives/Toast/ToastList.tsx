import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Portal, Toast as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { toastMessages } from '../../messages/en/toast';
import { useMessages } from '../../messages/use-messages';
import { dataAttributes } from '../../theme/root-props';
import { useThemeAttributes } from '../../theme/theme-context';
import { Button } from '../Button/Button';
import { IconButton } from '../IconButton/IconButton';
import { ToneIcon } from '../ToneIcon/ToneIcon';
import type { ToastListProps } from './toast-message';
import * as styles from './Toast.css';

const READING_TIME_MS = 3000;
const DECIDING_TIME_MS = 8000;

export function ToastList({ toasts, onDismiss }: ToastListProps): ReactNode {
  const texts = useMessages(toastMessages);
  const theme = useThemeAttributes();
  return (
    <Radix.Provider label={texts.label}>
      {toasts.map(({ id, title, description, tone = 'positive', action, duration, ...root }) => (
        <Radix.Root
          key={id}
          {...dataAttributes(root)}
          style={root.style}
          open
          onOpenChange={() => onDismiss(id)}
          type={tone === 'critical' ? 'foreground' : 'background'}
          duration={
            duration ?? (tone === 'critical' || action ? DECIDING_TIME_MS : READING_TIME_MS)
          }
          className={clsx(styles.toast, root.className)}
        >
          <div className={styles.message}>
            <ToneIcon tone={tone} />
            <div>
              <Radix.Title className={styles.title}>{title}</Radix.Title>
              {description && (
                <Radix.Description className={styles.description}>{description}</Radix.Description>
              )}
            </div>
          </div>
          {action && (
            <Button
              variant="soft"
              size="sm"
              onPress={() => {
                onDismiss(id);
                action.onPress();
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton icon={X} label={texts.dismiss} size="sm" onPress={() => onDismiss(id)} />
        </Radix.Root>
      ))}
      {/* Radix announces toasts itself; the attribute stops an open dialog from hiding them. */}
      <Portal.Root {...theme} aria-live="off">
        <Radix.Viewport label={texts.region({ hotkey: 'F8' })} className={styles.viewport} />
      </Portal.Root>
    </Radix.Provider>
  );
}
