import { ArrowRight, Gift, History, ShoppingBag, Tag, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { kioskDashboardMessages } from '../../../messages/en/kiosk-dashboard';
import { useMessages } from '../../../messages/use-messages';
import { Pressable, type PressableProps } from '../../../primitives/Button/Pressable';
import { Icon } from '../../../primitives/Icon/Icon';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import * as styles from './ActionTiles.css';
import type { DashboardList } from './dashboard-props';

interface TileProps extends Pick<PressableProps, 'onPress' | 'isDisabled' | 'isPending'> {
  variant: keyof typeof styles.variant;
  icon: LucideIcon;
  label: string;
  hint?: string;
}

function Tile({ variant, icon, label, hint, ...pressable }: TileProps): ReactNode {
  const hintId = useId();
  return (
    <div className={styles.variant[variant]}>
      <Icon
        icon={icon}
        size={hint ? 'lg' : 'md'}
        tone={variant === 'main' ? undefined : 'accent'}
      />
      <span className={styles.words}>
        <Pressable {...pressable} aria-describedby={hint && hintId} className={styles.button}>
          {label}
        </Pressable>
        {hint && (
          <span id={hintId} className={styles.hint}>
            {hint}
          </span>
        )}
      </span>
      {hint && (pressable.isPending ? <Spinner /> : <Icon icon={ArrowRight} />)}
    </div>
  );
}

interface ActionTilesProps {
  availableRewardCount: number;
  isDisabled: boolean;
  isCheckingOut: boolean;
  onCheckout: () => void;
  onOpen: (list: DashboardList) => void;
}

export function ActionTiles({
  availableRewardCount,
  isDisabled,
  isCheckingOut,
  onCheckout,
  onOpen,
}: ActionTilesProps): ReactNode {
  const texts = useMessages(kioskDashboardMessages);
  const rewardsHint =
    availableRewardCount > 0
      ? texts.rewardsReady({ count: availableRewardCount })
      : texts.rewardsHint;
  return (
    <div className={styles.grid}>
      <Tile
        variant="main"
        icon={ShoppingBag}
        label={texts.checkout}
        hint={texts.checkoutHint}
        isDisabled={isDisabled}
        isPending={isCheckingOut}
        onPress={onCheckout}
      />
      <Tile
        variant="wide"
        icon={Gift}
        label={texts.rewards}
        hint={rewardsHint}
        isDisabled={isDisabled}
        onPress={() => onOpen('rewards')}
      />
      <Tile
        variant="half"
        icon={Tag}
        label={texts.promotions}
        isDisabled={isDisabled}
        onPress={() => onOpen('promotions')}
      />
      <Tile
        variant="half"
        icon={History}
        label={texts.history}
        isDisabled={isDisabled}
        onPress={() => onOpen('history')}
      />
    </div>
  );
}
