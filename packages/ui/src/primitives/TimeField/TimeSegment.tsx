import type { ReactNode, Ref } from 'react';
import { useDateSegment, useObjectRef } from 'react-aria';
import type { DateFieldState, DateSegment } from 'react-stately';
import * as styles from './TimeField.css';

interface TimeSegmentProps {
  segment: DateSegment;
  state: DateFieldState;
  ref: Ref<HTMLElement> | undefined;
}

/** The hour, the minute, AM or PM, or the punctuation between them. */
export function TimeSegment({ segment, state, ref }: TimeSegmentProps): ReactNode {
  const element = useObjectRef(ref);
  const { segmentProps } = useDateSegment(segment, state, element);
  return (
    // Node and browsers put different spaces before "AM".
    <span {...segmentProps} ref={element} className={styles.segment} suppressHydrationWarning>
      {segment.text}
    </span>
  );
}
