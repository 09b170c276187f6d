import { LottieLight } from 'lottie-react';
import { useState, type ReactNode } from 'react';
import * as styles from './Celebration.css';
import { createConfetti } from './confetti';

export function ConfettiPlayer(): ReactNode {
  // Lottie writes into the document it plays, so each player gets its own.
  const [animation] = useState(() => createConfetti(Object.values(styles.pieceColors)));
  return <LottieLight src={animation} autoplay className={styles.player} />;
}
